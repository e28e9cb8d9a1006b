import { distance, type Vector } from '../src-shared/maths';
import { type Settings, type TankKind, tankKind, torchPropKey } from '../src-shared/settings';
import { Pacer } from './clock';
import type { OwnDive } from './dive';
import { Beams } from './game/beams';
import { Models } from './game/models';
import { Prop } from './game/prop';
import type { Nearby } from './nearby';
import { type Candidate, chooseBeams } from './rules/beams';

/** The pace while a model loads, and the fastest that other players' bags can make it run. */
const SOON_MS = 100;
const FIRST_PERSON = 4;
/** No player has this server id. */
const OWN = 0;

interface Sighting extends Candidate {
  ped: number;
  kind: TankKind;
  lit: boolean;
}

/** Repairs props, beams and breathing toward the wanted state. It runs only while a diver is in scope. */
export class Watchdog {
  private readonly models = new Models();
  private readonly beams: Beams;
  private readonly outfits = new Map<number, Record<'tank' | 'mask' | 'torch', Prop>>();
  private beamSlots: (number | null)[] = [];
  private readonly pacer = new Pacer(() => this.now());

  constructor(
    private readonly settings: Settings,
    private readonly dive: OwnDive,
    private readonly nearby: Nearby,
  ) {
    this.beams = new Beams(settings);
  }

  soon(): void {
    this.pacer.every(SOON_MS);
  }

  now(): void {
    const ped = PlayerPedId();
    this.dive.lungs.reassert(ped);
    const sightings = [...this.sightSelf(ped), ...this.sightOthers(ped)];
    const loading = this.dress(sightings);
    this.light(sightings);
    if (!this.dive.state().worn && !this.dive.lungs.managed && this.nearby.geared.size === 0) this.stop();
    else this.pacer.every(loading ? SOON_MS : this.settings.gearWatchdogIntervalMs);
  }

  stop(): void {
    this.pacer.stop();
    this.dress([]);
    this.light([]);
    this.models.release();
  }

  private sightSelf(ped: number): Sighting[] {
    const state = this.dive.state();
    const kind = state.worn ? tankKind(this.settings, state.tank) : undefined;
    return state.worn && kind ? [{ id: OWN, ped, kind, lit: state.torch, distanceMeters: null }] : [];
  }

  private sightOthers(ownPed: number): Sighting[] {
    const { nearby, settings } = this;
    if (nearby.geared.size === 0) return [];
    const here = GetEntityCoords(ownPed, false) as Vector;
    const rangeMeters = Math.max(settings.propDrawDistance, settings.torchDrawDistance);
    return [...nearby.geared].flatMap(([id, kind]) => {
      const player = GetPlayerFromServerId(id);
      // The bag came before its player, or outlived them. GetPlayerPed(-1) would be our own ped.
      if (player === -1) nearby.read(id);
      const ped = player === -1 ? 0 : GetPlayerPed(player);
      if (!ped || ped === ownPed) return [];
      const distanceMeters = distance(here, GetEntityCoords(ped, false) as Vector);
      const inRange = distanceMeters <= rangeMeters && IsEntityVisible(ped);
      return inRange ? [{ id, ped, kind, lit: nearby.lit.has(id), distanceMeters }] : [];
    });
  }

  /** Returns true while a model is loading. */
  private dress(sightings: Sighting[]): boolean {
    const { settings, models } = this;
    const dressed = sightings.filter(({ id, ped, distanceMeters }) =>
      distanceMeters === null
        ? IsEntityVisible(ped)
        : distanceMeters <= settings.propDrawDistance * (this.outfits.has(id) ? 1 : 0.95),
    );
    for (const [id, outfit] of this.outfits) {
      if (dressed.some((sighting) => sighting.id === id)) continue;
      for (const prop of Object.values(outfit)) prop.remove();
      this.outfits.delete(id);
    }

    const loading = dressed.flatMap(({ id, ped, kind }) => {
      const outfit = this.outfits.get(id) ?? {
        tank: new Prop(models),
        mask: new Prop(models),
        torch: new Prop(models),
      };
      this.outfits.set(id, outfit);
      const clearView = id === OWN && GetCamViewModeForContext(GetCamActiveViewModeContext()) === FIRST_PERSON;
      return [
        outfit.tank.repair(ped, kind.prop),
        outfit.mask.repair(ped, clearView ? null : settings.maskProp),
        outfit.torch.repair(ped, clearView && settings.torchMount === 'head' ? null : settings[torchPropKey(settings)]),
      ];
    });
    return loading.includes(true);
  }

  private light(sightings: Sighting[]): void {
    const lit = sightings.filter((sighting) => sighting.lit);
    this.beamSlots = chooseBeams(lit, this.beamSlots, this.settings.torchMaxLights, this.settings.torchDrawDistance);
    this.beams.show(this.beamSlots.map((id) => lit.find((sighting) => sighting.id === id)?.ped ?? 0));
  }
}
