import { REPORT_INTERVAL_MS } from '../src-shared/protocol';
import type { Settings } from '../src-shared/settings';
import type { GearOffReason, GearOnReason } from '../types/d4rk_divegear';
import { showLook } from './bridge/bags';
import { getCharacter, getSlot, getSlots } from './bridge/inventory';
import { isDowned, lastHeardMs } from './bridge/players';
import { forgetWorn, keepWorn } from './bridge/storage';
import { believe, type Diver, estimateOxygen, sendWorn } from './diver';
import { announce, detailsOf, record } from './events';
import { newId } from './ids';
import { drainFactorOf } from './modifiers';
import { refuse, send } from './net';
import { newBelief, withFactor } from './rules/plausibility';
import type { KnownTank } from './rules/tank';
import { follow, isGear, keepOxygen, saveOxygen } from './tanks';

/** A timer fires on the first 50 ms tick after its delay, so this makes one check a second. */
const CHECK_DELAY_MS = 950;
/** Three missed reports, and the lag of the third. */
const SILENCE_MS = 3 * REPORT_INTERVAL_MS + 5000;
const COMES_BACK_AFTER: GearOffReason[] = ['logout', 'disconnect', 'resource_stop'];

/** Owns who wears which tank. */
export class Divers {
  private readonly divers = new Map<number, { diver: Diver; timer: CitizenTimer }>();

  constructor(readonly settings: Settings) {}

  get(player: number): Diver | undefined {
    return this.divers.get(player)?.diver;
  }

  all(): Diver[] {
    return [...this.divers.values()].map(({ diver }) => diver);
  }

  /** Other resources' listeners can take the gear off in the middle of our work. */
  isCurrent(diver: Diver): boolean {
    return this.get(diver.player) === diver;
  }

  putOn(player: number, owner: string, gearSlot: number, tank: KnownTank, reason: GearOnReason): void {
    const belief = newBelief(tank.oxygen, false, drainFactorOf(player), GetGameTimer());
    const estimate = { oxygen: tank.oxygen, atMs: belief.atMs, depthMeters: 0 };
    const diver: Diver = {
      ...{ player, owner, gearSlot, tank, belief, estimate },
      ...{ token: '', sequence: 0, surfaceZ: 0, torch: false, dive: null },
    };
    this.divers.set(player, { diver, timer: setInterval(() => this.check(diver), CHECK_DELAY_MS) });
    this.connect(diver, tank);
    announce(player, 'gearOn', { ...detailsOf(tank), reason });
  }

  swap(diver: Diver, tank: KnownTank): void {
    this.release(diver);
    const { lateSeconds } = diver.belief;
    this.connect(diver, tank);
    // Only surfacing renews the allowance for lag, or swapping to and fro would be free oxygen.
    diver.belief.lateSeconds = lateSeconds;
    record(diver.player, 'tankSwapped', detailsOf(tank));
  }

  /** For a worn tank that has just been given a new figure. */
  reload(diver: Diver, tank: KnownTank): void {
    const hadOxygen = diver.belief.oxygen > 0;
    this.connect(diver, tank);
    if (hadOxygen && tank.oxygen === 0) this.runDry(diver);
  }

  runDry(diver: Diver): void {
    announce(diver.player, 'oxygenEmpty', detailsOf(diver.tank, 0));
    if (this.settings.removeGearWhenEmpty && diver.belief.oxygen === 0) this.takeOff(diver, 'empty');
  }

  updateDrainFactor(player: number): void {
    const diver = this.get(player);
    const factor = drainFactorOf(player);
    if (!diver || factor === diver.belief.factor) return;
    estimateOxygen(diver, this.settings);
    diver.belief = withFactor(diver.belief, factor, GetGameTimer());
    sendWorn(diver);
  }

  takeOff(diver: Diver, reason: GearOffReason): void {
    const { player } = diver;
    if (!this.isCurrent(diver)) return;
    clearInterval(this.divers.get(player)?.timer as CitizenTimer);
    this.divers.delete(player);
    // By now the inventory under this id may be the next character's.
    const isSwitched = reason === 'logout' && getCharacter(player)?.owner !== diver.owner;
    if (isSwitched) keepOxygen(diver.tank, estimateOxygen(diver, this.settings));
    else this.release(diver);
    if (!COMES_BACK_AFTER.includes(reason) || isDowned(player)) forgetWorn(diver.owner);
    showLook(player, null);
    send(player, 'worn', null);
    if (reason === 'item_gone') refuse(player, 'gear_lost');
    if (reason === 'silent') refuse(player, 'gear_silent');
    this.endDive(diver);
    announce(player, 'gearOff', { ...detailsOf(diver.tank, diver.estimate.oxygen), reason });
  }

  endDive(diver: Diver): void {
    const { dive } = diver;
    if (!dive) return;
    diver.dive = null;
    announce(diver.player, 'diveEnded', {
      ...detailsOf(diver.tank, diver.estimate.oxygen),
      seconds: (GetGameTimer() - dive.startedAtMs) / 1000,
      maxDepth: dive.maxDepthMeters,
    });
  }

  /** Brings the diver up to date with the inventory, and takes the gear off if it may not stay on. */
  check(diver: Diver): void {
    estimateOxygen(diver, this.settings);
    const found = this.inspect(diver);
    if (found === 'no_inventory') return;
    if (typeof found === 'string') this.takeOff(diver, found);
    // A figure that is not the one we left was written by another resource, and stands.
    else if (found.stored !== diver.tank.stored) this.reload(diver, found);
    else diver.tank = saveOxygen(diver.player, found, diver.belief.oxygen);
  }

  private inspect(diver: Diver): KnownTank | GearOffReason | 'no_inventory' {
    const { player } = diver;
    if (isDowned(player)) return 'downed';
    // Silence counts only while packets arrive: a crashed player's gear waits for their return.
    if (lastHeardMs(player) - diver.belief.atMs > SILENCE_MS) return 'silent';
    const tank = follow(player, diver.tank, this.settings);
    if (tank === 'no_inventory' || (tank !== 'gone' && this.followGear(diver))) return tank;
    return getCharacter(player)?.owner === diver.owner ? 'item_gone' : 'logout';
  }

  private followGear(diver: Diver): boolean {
    if (isGear(getSlot(diver.player, diver.gearSlot), this.settings)) return true;
    const gear = getSlots(diver.player)?.find((slot) => isGear(slot, this.settings));
    if (gear) diver.gearSlot = gear.slot;
    return gear !== undefined;
  }

  private connect(diver: Diver, tank: KnownTank): void {
    diver.tank = tank;
    diver.token = newId();
    diver.sequence = 0;
    believe(diver, newBelief(tank.oxygen, diver.belief.submerged, diver.belief.factor, GetGameTimer()));
    keepWorn(diver.owner, tank.id);
    sendWorn(diver);
  }

  /** There is no reliable last report, so every exit charges the estimate. */
  private release(diver: Diver): void {
    const oxygen = estimateOxygen(diver, this.settings);
    const found = follow(diver.player, diver.tank, this.settings);
    const tank = typeof found === 'string' ? diver.tank : found;
    if (tank.stored === diver.tank.stored) saveOxygen(diver.player, tank, oxygen);
  }
}
