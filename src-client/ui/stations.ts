import type { Station } from '../../src-shared/settings';
import { addBlip } from '../bridge/blips';
import { send } from '../bridge/net';
import type { Zones } from '../bridge/ui/adapter';
import type { Ui } from '../bridge/ui/choose';
import { text } from './language';

/** A target tests the surface aimed at, and a position taken from a ped is a metre above the ground. */
const LEAST_RADIUS_METERS = 1.5;

/** Blips and target zones. Neither needs a timer of ours. */
export class Stations {
  private blips: (() => void)[] = [];
  private zones: { target: Zones; removals: (() => void)[] } | null = null;

  constructor(
    private readonly stations: Station[],
    private readonly ui: Ui,
  ) {
    on('onClientResourceStart', (resource: string) => {
      if (ui.zones.some((target) => target.resource === resource)) this.place();
    });
  }

  /** Again whenever the language changes. */
  place(): void {
    if (this.stations.length === 0) return;
    this.remove();
    this.blips = this.stations.flatMap(({ position, blip }) =>
      blip ? [addBlip(position, blip.sprite, blip.color, text('station_blip'))] : [],
    );
    this.ui.withFirst(this.ui.zones, (target) => {
      const removals = this.stations.map(({ position, radius }, index) => {
        const name = `divegear_refill_${index}`;
        const select = (): void => send('station', { index });
        return target.add(name, position, Math.max(LEAST_RADIUS_METERS, radius), text('station_option'), select);
      });
      this.zones = { target, removals };
    });
  }

  remove(): void {
    const { zones } = this;
    this.zones = null;
    for (const remove of this.blips.splice(0)) remove();
    if (zones) this.ui.withFirst([zones.target], () => zones.removals.map((remove) => remove()));
  }

  /** The zones go with their resource, and after its restart their ids may be someone else's. */
  noteStop(resource: string): void {
    if (resource === this.zones?.target.resource) this.zones = null;
  }
}
