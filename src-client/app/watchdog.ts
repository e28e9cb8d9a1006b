import { distance } from '../../src-shared/maths';
import { rulesOf, type Settings } from '../../src-shared/settings';
import { cameraPosition, isVisible, ownPed, pedOf, positionOf } from '../bridge/players';
import { Pacer } from '../bridge/time';
import { type Vehicle, vehicleOf } from '../bridge/vehicle';
import { Beams } from '../effects/beams';
import { type Effect, type LungWish, OWN_LUNGS, type Scene, type Sighting } from '../effects/effect';
import type { Lungs } from '../effects/lungs';
import { Props } from '../effects/props';
import { SwimSpeed } from '../effects/swim-speed';
import { Wetsuit } from '../effects/wetsuit';
import type { Nearby } from '../senses/nearby';

/** The pace while a model loads, and the fastest that other players' bags can make it run. */
const SOON_MS = 100;

function isShutIn(vehicle: Vehicle | null): boolean {
  return vehicle !== null && !vehicle.isOpen;
}

/** What the loop wants for the own player, as of its last step. */
export interface OwnWish {
  /** They have gear, a donor or a breath to count. */
  isActive: boolean;
  ped: number;
  vehicle: Vehicle | null;
  /** Undefined without gear. */
  tank: string | undefined;
  lit: boolean;
  lungs: LungWish;
}

const NO_WISH: OwnWish = { isActive: false, ped: 0, vehicle: null, tank: undefined, lit: false, lungs: OWN_LUNGS };

/** All that cannot wait for the next round when it changes. */
function urgentPartOf({ ped, vehicle, tank, lit, lungs }: OwnWish): string {
  return [ped, vehicle?.handle, tank, lit, lungs.mode, lungs.swimming].join();
}

/** Applies every effect, over and over. It runs only while a diver is in scope. */
export class Watchdog {
  private readonly effects: Effect[];
  private readonly pacer = new Pacer(() => this.now());
  private wish = NO_WISH;

  constructor(
    private readonly settings: Settings,
    private readonly nearby: Nearby,
    lungs: Lungs,
  ) {
    this.effects = [lungs, new Props(settings), new Beams(settings), new Wetsuit(), new SwimSpeed()];
  }

  follow(wish: OwnWish): void {
    const hasChanged = urgentPartOf(wish) !== urgentPartOf(this.wish);
    this.wish = wish;
    if (hasChanged) this.now();
  }

  soon(): void {
    this.pacer.every(SOON_MS);
  }

  now(): void {
    if (!this.wish.isActive && this.nearby.divers().length === 0) {
      this.stop();
      return;
    }
    const scene = this.scene();
    const isHurried = this.effects.map((effect) => effect.apply(scene)).includes(true);
    this.pacer.every(isHurried ? SOON_MS : this.settings.gearWatchdogIntervalMs);
  }

  stop(): void {
    this.pacer.stop();
    const scene = this.scene();
    for (const effect of this.effects) effect.release(scene);
  }

  private scene(): Scene {
    const { vehicle, tank, lit, lungs } = this.wish;
    const ped = ownPed();
    const looks = tank === undefined ? null : rulesOf(this.settings, tank);
    const isSeen = looks && !isShutIn(vehicle) && isVisible(ped);
    const own = isSeen ? [{ id: 0, ped, looks, lit, distanceMeters: null }] : [];
    return { ped, isOnFoot: vehicle === null, looks, lungs, sightings: [...own, ...this.sightOthers(ped)] };
  }

  private sightOthers(self: number): Sighting[] {
    const { nearby, settings } = this;
    const divers = nearby.divers();
    if (divers.length === 0) return [];
    const camera = cameraPosition();
    const rangeMeters = Math.max(settings.propDrawDistance, settings.torchDrawDistance);
    return divers.flatMap(({ id, tank, lit }) => {
      const ped = pedOf(id);
      // The bag came before its player, or outlived them.
      if (ped === null) nearby.read(id);
      if (!ped || ped === self) return [];
      const distanceMeters = distance(camera, positionOf(ped));
      const isSeen = distanceMeters <= rangeMeters && isVisible(ped) && !isShutIn(vehicleOf(ped));
      return isSeen ? [{ id, ped, looks: rulesOf(settings, tank), lit, distanceMeters }] : [];
    });
  }
}
