import type { Vector } from '../body';
import type { Resource } from '../machine';
import { renderHtml } from '../markup';
import type { Screen } from '../screen';

interface Sphere {
  coords: Vector;
  radius: number;
  options: [{ label: string; onSelect: () => void }];
}

/** ox_target in one player's game. Ids start again at 1 after its restart, and anyone can remove any zone. */
export function startOxTarget(resource: Resource, { zones }: Screen): void {
  const makers = new Map<number, string | null>();
  resource.offer({
    addSphereZone: ({ coords, radius, options: [{ label, onSelect }] }: Sphere) => {
      const id = makers.size + 1;
      makers.set(id, resource.machine.invoker);
      zones.set(id, { coords, radius, label: renderHtml(label), select: onSelect });
      return id;
    },
    removeZone: (id: number) => void zones.delete(id),
  });
  resource.on('onResourceStop', (stopped: string) => {
    for (const [id, maker] of makers) if (stopped === maker || stopped === resource.name) zones.delete(id);
  });
}
