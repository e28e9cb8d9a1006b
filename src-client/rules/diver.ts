import type { Warning } from '../../src-shared/hud';
import type { SharedTank, WornTank } from '../../src-shared/protocol';
import { type Breath, type BreathSettings, breathSize, hold, recover } from './breath';
import { afresh, type Dive, type DiveSettings, newDive, newWarning, stepDive } from './dive';
import { type DiveLog, logStep, newLog } from './profile';

/** The own player, with or without gear: what they breathe from, and what that has cost. */
export interface Diver {
  worn: WornTank | null;
  shared: SharedTank | null;
  /** On the worn tank. Without gear its oxygen is 0. */
  own: Dive;
  /** On the donor's tank, while they are a buddy. */
  onDonor: Dive | null;
  /** The running total for reports. */
  used: number;
  breath: Breath;
  log: DiveLog;
  /** The dive that was last checked for warnings. */
  checked: Dive;
}

export function newDiver(breath: Breath, log: DiveLog): Diver {
  const own = newDive(0, 1);
  return { worn: null, shared: null, own, onDonor: null, used: 0, breath, log, checked: own };
}

/** The dive that the gauge shows. */
export function shownDive({ own, onDonor }: Diver): Dive {
  return onDonor ?? own;
}

export function isSupplied(diver: Diver): boolean {
  return shownDive(diver).oxygen > 0;
}

/** Call it after any change of oxygen. `before` is the diver before that change. */
function noteRunningDry(before: Diver, after: Diver): Diver {
  const hasRunDry = isSupplied(before) && !isSupplied(after) && (after.shared ?? (!before.shared && after.worn));
  return hasRunDry ? { ...after, breath: { ...after.breath, ranDry: after.own.submerged } } : after;
}

/** The server's word on the worn tank. What was breathed since it counted is still taken off. */
export function wear(diver: Diver, worn: WornTank | null): Diver {
  const isSameGear = worn !== null && worn.token === diver.worn?.token;
  const used = isSameGear ? diver.used : 0;
  const oxygen = worn ? Math.max(0, worn.oxygen - Math.max(0, used - worn.usedUpTo)) : 0;
  const own = { ...diver.own, oxygen, drainFactor: worn?.drainFactor ?? 1, breathers: worn?.hasBuddy ? 2 : 1 };
  const isNewFill = worn !== null && !(isSameGear && worn.fillCount === diver.worn?.fillCount);
  const fresh = isNewFill ? { own: afresh(own), checked: afresh(own) } : { own };
  return noteRunningDry(diver, { ...diver, ...fresh, worn, used });
}

export function share(diver: Diver, shared: SharedTank | null, settings: BreathSettings): Diver {
  if (!shared) return { ...diver, shared, onDonor: null };
  const isNew = shared.token !== diver.shared?.token;
  const before = (!isNew && diver.onDonor) || afresh(diver.own);
  const onDonor = { ...before, oxygen: shared.oxygen, drainFactor: shared.drainFactor, breathers: 2 };
  // The breath after running dry may be the longer one, but the donor's tank pays for an ordinary one.
  const heldSeconds = Math.min(diver.breath.heldSeconds, breathSize({ ...diver.breath, ranDry: false }, settings));
  const breath = recover({ ...diver.breath, heldSeconds }, shared.breathSeconds);
  const start = isNew ? { breath, checked: onDonor } : {};
  return noteRunningDry(diver, { ...diver, ...start, shared, onDonor });
}

/** Passes the time since the last step. `depthMeters` is null unless the player is submerged now. */
export function stepDiver(
  before: Diver,
  depthMeters: number | null,
  seconds: number,
  settings: DiveSettings & BreathSettings,
): Diver {
  const wasUnder = before.own.submerged;
  const owedSeconds = wasUnder ? Math.min(before.breath.heldSeconds, seconds) : 0;
  const { dive: own, paidShare } = stepDive(before.own, depthMeters, seconds, settings, owedSeconds);
  const onDonor = before.onDonor && stepDive(before.onDonor, depthMeters, seconds, settings).dive;

  // The server charges a buddy's breathing itself, so that part stays out of the reports.
  const spent = before.own.oxygen - own.oxygen;
  const used = spent && (spent * (seconds + owedSeconds)) / (seconds * own.breathers + owedSeconds);
  const repaidSeconds = spent > 0 ? owedSeconds * paidShare : 0;
  const breathed = isSupplied(before) ? recover(before.breath, repaidSeconds) : hold(before.breath, seconds, settings);

  const logged = wasUnder ? logStep(before.log, seconds, own.depthMeters, spent, before.worn?.capacity ?? 1) : null;
  const log = logged ?? (own.submerged ? newLog() : before.log);
  const breath = wasUnder ? breathed : before.breath;
  return noteRunningDry(before, { ...before, own, onDonor, used: before.used + used, breath, log });
}

/** The warning that has begun since the last call. */
export function takeWarning(diver: Diver): [Warning | null, Diver] {
  const shown = shownDive(diver);
  return [newWarning(diver.checked, shown), { ...diver, checked: shown }];
}
