import type { Vector } from './body';
import type { Resource } from './machine';

interface Zone {
  coords: Vector;
  radius: number;
  options: { label: string; onSelect: () => void }[];
}

/** ox_target in one player's game. Its checks are the client's own, so a zone can be selected from anywhere. */
export class OxTarget {
  readonly zones = new Map<number, Zone & { owner: string | null }>();

  start(resource: Resource): void {
    let lastId = 0;
    resource.exports.set('addSphereZone', (zone) => {
      this.zones.set(++lastId, { ...(zone as Zone), owner: resource.machine.invoker });
      return lastId;
    });
    resource.exports.set('removeZone', (id) => void this.zones.delete(id as number));
    resource.on('onResourceStop', (stopped: string) => {
      for (const [id, { owner }] of this.zones)
        if (stopped === owner || stopped === resource.name) this.zones.delete(id);
    });
  }

  select(index = 0): void {
    [...this.zones.values()][index]?.options[0]?.onSelect();
  }
}
