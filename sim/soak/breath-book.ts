import type { Player } from '../player';
import { type Account, BREATH_SECONDS, type OxygenBook } from './oxygen-book';
import type { DiveState, Seat } from './seat';
import type { Table, Wearing } from './table';
import type { Complain } from './violation';

/** A longer frame was a frozen game, in which nobody is under water or out of it. */
const LONGEST_FRAME_SECONDS = 0.3;
/** The client looks at least once a second, and repairs the lungs as often. */
const LOOK_SECONDS = 1.25;
const GRACE_SECONDS = 50;
/** The server's allowance for lag, which a liar can spend once. */
const ALLOWANCE_SECONDS = 5;

/** One connection's breathing, from what its ped really did. */
class Lungs {
  /** The range of the time in this descent that no tank has paid for. */
  leastHeld = 0;
  mostHeld = 0;
  afloatSeconds = 0;
  /** Since the last frame, the game would not have let them drown. */
  isProtected = false;
  /** In this descent they have had gear or a donor, so their lungs are no longer the game's affair alone. */
  isOurs = false;
  /** In this descent their client has stopped, or has lied. */
  hasStopped = false;
  hasLied = false;
  graceSeconds = 0;
  /** Until then a stop must not hurt them. */
  safeUntilMs = 0;
  isBlind = false;
  blindAtMs = Number.NEGATIVE_INFINITY;
  /** When they last had a supply, and since when they have had this donor. */
  suppliedAtMs = Number.NEGATIVE_INFINITY;
  buddySinceMs = Number.POSITIVE_INFINITY;
  /** A new donor has paid for a whole breath, and the news is on its way. */
  isBreathPaid = false;
  /** Since when their client has had the server's answer to its greeting. */
  greetedAtMs = Number.POSITIVE_INFINITY;
  /** The highest drain factor that their client may have, which a frozen game goes on with. */
  heardFactor = 1;
  /** The tank that has been given the allowance for the present lie. */
  allowedId: string | undefined;
  runtime: unknown;

  constructor(public atMs: number) {}
}

/**
 * The first promise, frame by frame: nobody is hurt while their tank holds oxygen, and nobody stays under water for
 * longer than tanks have paid, and one breath. docs/testing.md lists what is exempt.
 */
export class BreathBook {
  private readonly lungs = new WeakMap<Player, Lungs>();

  constructor(
    private readonly table: Table,
    private readonly oxygen: OxygenBook,
    private readonly complain: Complain,
  ) {
    table.listen('gearOn', (_details, player) => Object.assign(this.of(player), { safeUntilMs: 0 }));
    // The donor's tank has paid for a whole breath, which begins when the news arrives.
    table.listen('shareStarted', ({ buddy }) => {
      const seat = table.seatOf(table.world.players.get(buddy));
      if (seat) Object.assign(this.of(seat.player), { leastHeld: -seat.lagSeconds, isBreathPaid: true });
    });
    table.listen('gearOff', ({ reason, oxygen: left }, player, seat) => {
      if (reason !== 'resource_stop' || !seat || !player.body.submerged || player.body.canDrown) return;
      if (seat.isLying || !oxygen.isDepthKnown(seat)) return;
      const seconds = (left - oxygen.inTransit(seat)) / oxygen.rateAt(seat, player.body.depth) / 2;
      this.of(player).safeUntilMs = table.nowMs + 1000 * (Math.min(GRACE_SECONDS, seconds) - LOOK_SECONDS);
    });
  }

  afterFrame(seat: Seat): void {
    const { table } = this;
    const { player } = seat;
    const { body } = player;
    const lungs = this.of(player);
    const gapSeconds = (table.nowMs - lungs.atMs) / 1000;
    const seconds = gapSeconds > LONGEST_FRAME_SECONDS ? 0 : gapSeconds;
    const [wearing, donor] = [table.wearing.get(player), table.donorOf(player)];

    this.noteExemptions(seat, lungs, seconds);
    lungs.isOurs ||= body.submerged && Boolean(wearing ?? donor);
    lungs.buddySinceMs = donor ? Math.min(lungs.buddySinceMs, table.nowMs) : Number.POSITIVE_INFINITY;
    if (wearing && !donor) this.charge(seat, lungs, wearing, seconds, gapSeconds);
    const supply = donor ?? wearing;
    const account = supply && this.oxygen.of(supply.tankId);
    if (account && account.highest > 0) lungs.suppliedAtMs = table.nowMs;

    if (body.submerged) this.hold(seat, lungs, donor !== undefined, seconds, gapSeconds);
    else this.surface(seat, lungs, seconds);
    if (body.drowning && !lungs.hasLied) this.checkHurt(seat, lungs, supply, account);
    lungs.atMs = table.nowMs;
    const isHeard = table.nowMs > seat.drainSetAtMs + 1000 * (seat.lagSeconds + LONGEST_FRAME_SECONDS);
    lungs.heardFactor = Math.max(seat.drainFactor, isHeard ? 0 : lungs.heardFactor);
    lungs.isProtected = !body.canDrown;
  }

  /** A frozen diver may be charged, since the server cannot tell them from a silent one. A frozen buddy always is. */
  whileFrozen(seat: Seat, seconds: number): void {
    const [wearing, donor] = [this.table.wearing.get(seat.player), this.table.donorOf(seat.player)];
    const lungs = this.of(seat.player);
    if (donor && this.oxygen.of(donor.tankId).highest > 0) lungs.leastHeld -= seconds;
    // The frozen time makes up held breath, even if the tank has come off meanwhile.
    if (lungs.isProtected && (!wearing || this.oxygen.of(wearing.tankId).highest > 0))
      lungs.leastHeld -= Math.max(0, Math.min(lungs.leastHeld, seconds));
    if (!wearing || !(wearing.isDiving || lungs.isProtected)) return;
    const staleShare = Math.max(1, lungs.heardFactor / seat.drainFactor);
    const rate = staleShare * this.oxygen.rateAt(seat, Number.POSITIVE_INFINITY);
    this.oxygen.of(wearing.tankId).lowest -= rate * seconds * (lungs.mostHeld > 0 ? 2 : 1);
  }

  private of(player: Player): Lungs {
    const known = this.lungs.get(player);
    if (known) return known;
    this.lungs.set(player, new Lungs(this.table.nowMs));
    return this.of(player);
  }

  /** What can tell the client that this ped's head is under water, and where the surface is. */
  private signalsFor({ player: { body } }: Seat): Record<'isSeen' | 'isTimed' | 'isProbed', boolean> {
    const { signals, probeFailure } = this.table.world.conditions;
    const isProbed = probeFailure === 'none' || (probeFailure === 'deep' && body.depth < 20);
    const isSeen =
      body.swimming ||
      signals.pedLevel ||
      (signals.vehicleLevel && body.vehicle !== null) ||
      (signals.head && isProbed && body.depth > 1.5);
    // The timer is a signal only while it runs.
    return { isSeen, isProbed, isTimed: signals.lungTimer && body.breathLeft > 0 };
  }

  private noteExemptions(seat: Seat, lungs: Lungs, seconds: number): void {
    const { body, runtime } = seat.player;
    const { isSeen, isTimed, isProbed } = this.signalsFor(seat);
    const isBlind = body.submerged && !isSeen && !isTimed;
    // The timer needs two looks, so a ped that starts to swim before them seems to have just left the surface.
    seat.wasBlind ||= body.submerged && !isSeen && !isProbed;
    if (isBlind !== lungs.isBlind) lungs.leastHeld = 0;
    lungs.isBlind = isBlind;
    if (isBlind) [lungs.blindAtMs, seat.wasBlind] = [this.table.nowMs, true];
    lungs.hasLied ||= seat.isLying;

    if (lungs.runtime && runtime !== lungs.runtime) {
      lungs.hasStopped = true;
      // The client has a last look at the stop, so a supply counts even if it was not yet protecting them.
      const isSupplied = lungs.isProtected || lungs.suppliedAtMs >= lungs.atMs - 1000 * LOOK_SECONDS;
      if (isSupplied || lungs.graceSeconds > 0) lungs.graceSeconds = GRACE_SECONDS + LOOK_SECONDS;
    }
    const isGreeted = seat.player.machine.commands.has('divelight');
    lungs.greetedAtMs = isGreeted ? Math.min(lungs.greetedAtMs, this.table.nowMs) : Number.POSITIVE_INFINITY;
    lungs.runtime = runtime;
    // The lungs of a stop stay until the next start has had its settings.
    if (isGreeted) lungs.graceSeconds = body.canDrown ? lungs.graceSeconds - seconds : 0;
    // Like a relog, a revive or a new ped has fresh lungs. Only gear that sees the water can count against that.
    if (seat.resetAtMs >= lungs.atMs && (isBlind || !this.table.wearing.has(seat.player)))
      lungs.leastHeld = lungs.safeUntilMs = 0;
  }

  /** Enters the least and the most that this frame may have cost the worn tank. */
  private charge(seat: Seat, lungs: Lungs, wearing: Wearing, seconds: number, gapSeconds: number): void {
    const { oxygen } = this;
    const { submerged, depth } = seat.player.body;
    const account = oxygen.of(wearing.tankId);
    const rate = oxygen.rateAt(seat, depth);
    const isKnown = oxygen.isDepthKnown(seat);

    // A diver pays on until the server has heard that they have surfaced.
    if (submerged || lungs.isProtected || wearing.isDiving) {
      const repaid = lungs.isProtected || !isKnown ? Math.min(lungs.mostHeld, gapSeconds) : 0;
      account.lowest -=
        (isKnown ? rate : oxygen.rateAt(seat, Number.POSITIVE_INFINITY)) *
        (Math.min(gapSeconds, 2 * LONGEST_FRAME_SECONDS) + repaid);
      if (account.lowest > 0 && lungs.isProtected && submerged) lungs.mostHeld -= repaid;
    }

    const repaid = lungs.isProtected && account.highest > 0 ? Math.max(0, Math.min(lungs.leastHeld, gapSeconds)) : 0;
    lungs.leastHeld -= repaid;
    if (!seat.isLying) {
      lungs.allowedId = undefined;
      if (submerged && lungs.isProtected)
        account.highest -= oxygen.rateAt(seat, seat.wasBlind ? 0 : depth) * (seconds + Math.min(seconds, repaid));
      return;
    }
    // Of a liar, the server can only demand the surface rate while it believes them submerged.
    const surfaceRate = oxygen.rateAt(seat, 0);
    if (lungs.allowedId !== wearing.tankId + wearing.sinceMs) {
      lungs.allowedId = wearing.tankId + wearing.sinceMs;
      account.highest += (ALLOWANCE_SECONDS + seat.lagSeconds) * surfaceRate;
    }
    if (wearing.isDiving && seat.backlogSeconds === 0) account.highest -= surfaceRate * seconds;
  }

  private hold(seat: Seat, lungs: Lungs, isBuddy: boolean, seconds: number, gapSeconds: number): void {
    const { body } = seat.player;
    lungs.afloatSeconds = 0;
    if (!lungs.isProtected) lungs.mostHeld = Math.min(BREATH_SECONDS, lungs.mostHeld + gapSeconds);
    else if (isBuddy && lungs.isBreathPaid) [lungs.mostHeld, lungs.isBreathPaid] = [0, false];

    if (!lungs.isOurs) {
      // Of the time before the gear, the client knows what the game's timer tells it.
      const isTimed = body.swimming || this.table.world.conditions.signals.lungTimer;
      lungs.leastHeld = isTimed && !lungs.hasStopped ? Math.min(BREATH_SECONDS, body.secondsUnder) : 0;
      return;
    }
    const isNewsLate = this.table.nowMs < lungs.suppliedAtMs + 1000 * (seat.lagSeconds + LONGEST_FRAME_SECONDS);
    if (body.drowning || lungs.graceSeconds > 0 || (lungs.isProtected && isNewsLate)) return;
    lungs.leastHeld += seconds;
    if (lungs.leastHeld > BREATH_SECONDS + 2 * LOOK_SECONDS && !lungs.hasLied)
      this.complain('nobody breathes for free', `${seat.name} has had ${lungs.leastHeld.toFixed(1)} s unpaid`);
  }

  private surface(seat: Seat, lungs: Lungs, seconds: number): void {
    [lungs.leastHeld, lungs.safeUntilMs, lungs.isOurs] = [0, 0, false];
    // A buddy who is not swimming counts as submerged until the server has ended the sharing.
    const isNoticed =
      Number.isFinite(lungs.greetedAtMs) && (seat.player.body.swimming || !this.table.donorOf(seat.player));
    lungs.afloatSeconds = isNoticed ? lungs.afloatSeconds + seconds : 0;
    // The client can miss a moment at the surface.
    if (lungs.afloatSeconds <= LOOK_SECONDS) return;
    [lungs.mostHeld, lungs.graceSeconds] = [0, 0];
    lungs.hasStopped = lungs.hasLied = seat.wasBlind = false;
  }

  private checkHurt(seat: Seat, lungs: Lungs, supply: Wearing | undefined, account: Account | undefined): void {
    const { table, oxygen, complain } = this;
    // The frame in which the client learns something has already had its damage.
    const knownAtMs = lungs.atMs - 1000 / seat.player.framesPerSecond;
    if (knownAtMs < lungs.blindAtMs + 1000 * LOOK_SECONDS) return;
    if (table.nowMs < lungs.safeUntilMs && !supply) complain('a stop grants time', seat.name);
    if (lungs.mostHeld < BREATH_SECONDS - LOOK_SECONDS && !lungs.hasStopped)
      complain('everyone has one breath', `${seat.name} is hurt after ${lungs.mostHeld.toFixed(1)} s`);
    if (!supply || !account) return;

    const isBuddy = supply.buddy === seat.player;
    // After a relog or a stop, trouble on the line can hold up the client's greeting, and so the gear.
    const greetedAtMs = Math.min(lungs.greetedAtMs, seat.troubledUntilMs);
    const sinceMs = Math.max(supply.sinceMs, greetedAtMs, isBuddy ? lungs.buddySinceMs : 0);
    if (knownAtMs < sinceMs + 1000 * seat.lagSeconds) return;
    const canAsk = !isBuddy && !table.world.isStalled && oxygen.isDepthKnown(seat);
    const onServer = canAsk ? ((table.call('getDiveState', seat.player.id) as DiveState).oxygen ?? 0) : 0;
    const left = Math.max(account.lowest, onServer - oxygen.inTransit(seat));
    if (left > 0) complain('nobody is hurt while their tank holds oxygen', `${seat.name} has ${left.toFixed(1)} s`);
  }
}
