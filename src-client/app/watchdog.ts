import { distance } from '../../src-shared/maths';
import { rulesOf, type Settings } from '../../src-shared/settings';
import { cameraPosition, isVisible, ownPed, pedOf, positionOf } from '../bridge/players';
import { Pacer } from '../bridge/time';
import { type Vehicle, vehicleOf } from '../bridge/vehicle';
import { Beams } from '../effects/beams';
import type { Effect, Scene, Sighting } from '../effects/effect';
import { Lungs } from '../effects/lungs';
import { Props } from '../effects/props';
import { SwimSpeed } from '../effects/swim-speed';
import { Wetsuit } from '../effects/wetsuit';
import type { Nearby } from '../senses/nearby';
import type { Loop } from './loop';

/** The pace while a model loads, and the fastest that other players' bags can make it run. */
const SOON_MS = 100;

function isShutIn(vehicle: Vehicle | null): boolean {
  return vehicle !== null && !vehicle.isOpen;
}

/** Applies every effect, over and over. It runs only while a diver is in scope. */
export class Watchdog {
  private readonly effects: Effect[];
  private readonly pacer = new Pacer(() => this.now());

  constructor(
    private readonly settings: Settings,
    private readonly loop: Loop,
    private readonly nearby: Nearby,
  ) {
    const lungs = new Lungs(settings, loop.dive.submerged, () => loop.sensor.rereadTimer());
    this.effects = [lungs, new Props(settings), new Beams(settings), new Wetsuit(), new SwimSpeed()];
  }

  soon(): void {
    this.pacer.every(SOON_MS);
  }

  now(): void {
    if (!this.loop.isActive && this.nearby.divers().length === 0) {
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
    const { loop, settings } = this;
    // A replaced ped has been deleted, and so is not visible. One that is visible saves asking for the handle.
    const visiblePed = loop.ped !== null && isVisible(loop.ped) ? loop.ped : null;
    const ped = visiblePed ?? ownPed();
    const state = loop.state();
    const looks = state.worn ? rulesOf(settings, state.tank) : null;
    const isSeen = looks && !isShutIn(loop.vehicle) && (visiblePed !== null || isVisible(ped));
    const own = isSeen ? [{ id: 0, ped, looks, lit: state.worn && state.torch, distanceMeters: null }] : [];
    const sightings = [...own, ...this.sightOthers(ped)];
    return { ped, isOnFoot: loop.vehicle === null, looks, lungs: loop.lungs(), sightings };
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
