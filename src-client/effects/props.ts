import type { Settings } from '../../src-shared/settings';
import { Models } from '../bridge/models';
import { isFirstPerson } from '../bridge/players';
import { Prop } from '../bridge/prop';
import type { Effect, Scene } from './effect';

/** A diver's props come a little inside the draw distance, so that they do not flicker at its edge. */
const APPEAR_FACTOR = 0.95;

export class Props implements Effect {
  private readonly models = new Models();
  private readonly sets = new Map<number, Record<'tank' | 'mask' | 'torch', Prop>>();

  constructor(private readonly settings: Settings) {}

  apply({ sightings, isOnFoot }: Scene): boolean {
    const { settings, models, sets } = this;
    const shown = sightings.filter(
      ({ id, distanceMeters }) =>
        (distanceMeters ?? 0) <= settings.propDrawDistance * (sets.has(id) ? 1 : APPEAR_FACTOR),
    );
    this.keepOnly(shown.map(({ id }) => id));

    const loading = shown.flatMap(({ id, ped, looks, distanceMeters }) => {
      const set = sets.get(id) ?? { tank: new Prop(models), mask: new Prop(models), torch: new Prop(models) };
      sets.set(id, set);
      const blocksView = distanceMeters === null && isFirstPerson(isOnFoot);
      return [
        set.tank.repair(ped, looks.prop),
        set.mask.repair(ped, !blocksView && looks.maskProp),
        set.torch.repair(ped, !(blocksView && settings.torchMount === 'head') && looks.torchProp),
      ];
    });
    return loading.includes(true);
  }

  release(): void {
    this.keepOnly([]);
    this.models.release();
  }

  private keepOnly(ids: number[]): void {
    for (const [id, set] of this.sets) {
      if (ids.includes(id)) continue;
      for (const prop of Object.values(set)) prop.remove();
      this.sets.delete(id);
    }
  }
}
