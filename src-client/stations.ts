import type { Station } from '../src-shared/settings';
import { text } from './language';
import { send } from './net';

/** Blips and ox_target zones. Neither needs a timer of ours. */
export class Stations {
  private blips: number[] = [];
  private zones: number[] = [];

  constructor(private readonly stations: Station[]) {
    on('onClientResourceStart', (resource: string) => {
      if (resource !== 'ox_target') return;
      // They went with the old ox_target, and their ids may be another resource's by now.
      this.zones = [];
      this.place();
    });
  }

  /** Again whenever the language changes. */
  place(): void {
    if (this.stations.length === 0) return;
    this.removeBlips();
    this.blips = this.stations.flatMap(addBlip);
    if (GetResourceState('ox_target') !== 'started') return;
    const target = globalThis.exports.ox_target;
    for (const zone of this.zones) target?.removeZone?.(zone);
    this.zones = this.stations.map(({ position, radius }, index) => {
      const onSelect = (): void => send('station', { index });
      const option = {
        name: 'divegear_refill',
        label: text('station_option'),
        icon: 'fa-solid fa-gauge',
        distance: 2.5,
        onSelect,
      };
      return target?.addSphereZone?.({ coords: position, radius, options: [option] });
    });
  }

  removeBlips(): void {
    for (const blip of this.blips.splice(0)) RemoveBlip(blip);
  }
}

function addBlip({ position, blip: look }: Station): number[] {
  if (!look) return [];
  const blip = AddBlipForCoord(...position);
  SetBlipSprite(blip, look.sprite);
  SetBlipColour(blip, look.color);
  SetBlipAsShortRange(blip, true);
  BeginTextCommandSetBlipName('STRING');
  AddTextComponentSubstringPlayerName(text('station_blip'));
  EndTextCommandSetBlipName(blip);
  return [blip];
}
