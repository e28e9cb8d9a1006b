import { DEFAULT_LUNG_SECONDS } from '../body';
import type { Player } from '../player';
import { Breath, exactly, including, type Range } from './breath';
import { failingTimer, isHarmed } from './exemptions';
import type { Facts } from './facts';
import type { DiveState, Seat } from './seat';
import type { SupplyBook } from './supply-book';
import type { Table } from './table';
import { type Complain, INCIDENT_SECONDS } from './violation';
import { WarningWatch } from './warning-watch';

/** A client that looks once a second can be this late to see a change. */
const LOOK_SECONDS = 1.5;
/** A warning holds for the whole dive, which ends after about 2 s up. */
const DIVE_END_SECONDS = 2 + LOOK_SECONDS;

/** Without a supply, one connection is harmed only after its breath and a warning, and is harmed then. */
export class BreathBook {
  readonly player: Player;
  private readonly breath = new Breath();
  private readonly warnings: WarningWatch;
  /** The size of their lungs when their head was last above water. After a reset under water, either size is right. */
  private own: Range;
  /** What they have had in this descent. With neither, their lungs are the game's affair. */
  private hadGear = false;
  private hadDonor = false;
  /** Their client may have missed the moment in which that descent ended. */
  private mayHaveHadGear = false;
  /** After their breath was over, so the resource has let go of them. */
  private isRevivedWithoutGear = false;
  private secondsUp = 0;
  private oxygen = 0;
  private runtime: unknown;
  /** From a stop until the next start has its settings. */
  private isStopped = false;
  private atMs: number;

  constructor(
    private readonly table: Table,
    private readonly seat: Seat,
    private readonly facts: Facts,
    private readonly supply: SupplyBook,
    private readonly complain: Complain,
  ) {
    this.player = seat.player;
    this.warnings = new WarningWatch(seat.player);
    this.own = exactly(seat.player.body.fullBreath);
    this.atMs = table.nowMs;
    this.breath.set(this.full);
  }

  /** `seconds` is what the game has simulated, which in a freeze is less than has passed. */
  afterFrame(seconds: number, client: DiveState): void {
    const { body } = this.player;
    const passedSeconds = (this.table.nowMs - this.atMs) / 1000;
    if (this.seat.renewedAtMs >= this.atMs) this.followReset();
    // The frame's harm was done before the client heard this frame's news.
    if (isHarmed(body) && !this.facts.unseen.holds) this.checkHarm(passedSeconds);
    this.pass(seconds, passedSeconds);
    this.followStop();
    this.followSupply(client);
    this.applyExemptions();
    this.warnings.look(client.worn);
    this.atMs = this.table.nowMs;
    if (this.breath.most < -INCIDENT_SECONDS)
      this.complain('a breath ends', `${this.seat.name} is unharmed ${INCIDENT_SECONDS} s after theirs`);
  }

  /** The client adds its commands once it has its settings. */
  private get isRunning(): boolean {
    return this.player.machine.commands.has('divelight');
  }

  private get isLeftToTimer(): boolean {
    return this.isStopped || this.isRevivedWithoutGear || (this.hadDonor && !this.hadGear);
  }

  /** The resource passes over a freeze, but the game's own timer may take all of that time. */
  private countedOf(passedSeconds: number): number {
    return this.isLeftToTimer ? passedSeconds : Math.min(passedSeconds, LOOK_SECONDS);
  }

  /** The setting is for those who wear gear. */
  private get full(): Range {
    const { maxTimeUnderwater } = this.table.rules;
    const isSet = maxTimeUnderwater !== 'own' && maxTimeUnderwater > 0;
    if (isSet && this.hadGear) return exactly(maxTimeUnderwater);
    if (isSet && this.mayHaveHadGear) return including(this.own, maxTimeUnderwater);
    // With -1, taking gear off under water gives them the game's own lungs.
    return maxTimeUnderwater === -1 && this.mayHaveHadGear ? including(this.own, DEFAULT_LUNG_SECONDS) : this.own;
  }

  /** The game has reset their lungs, and a buddy without gear has no others. Nor has anyone during a stop. */
  private followReset(): void {
    const { body } = this.player;
    this.own = including(this.own, body.fullBreath);
    if (!this.hadGear || this.isStopped) this.breath.least = Math.min(this.breath.least, body.breathLeft);
    // Without gear, what a revive and a skill script have put into their lungs is theirs.
    if (this.table.wearing.has(this.player)) return;
    this.breath.allow(body.breathLeft);
    this.isRevivedWithoutGear ||= this.breath.least <= 0 && this.facts.down.holds;
  }

  private pass(seconds: number, passedSeconds: number): void {
    const { breath, facts, full } = this;
    const { body } = this.player;
    this.secondsUp = body.submerged ? 0 : this.secondsUp + seconds;
    const isOnTank = this.oxygen > 0;
    const mayRest = this.hadGear && facts.resting.holds;
    if (this.secondsUp > LOOK_SECONDS) this.surface();
    else if (!this.hadGear && !this.hadDonor) breath.set({ least: body.breathLeft, most: full.most });
    else if (isOnTank) breath.recover(passedSeconds, full);
    else {
      breath.least -= this.countedOf(passedSeconds);
      if (!body.drowning && !this.supply.hasDonor) breath.most -= seconds;
    }
    // A moment in the air, a revive or a new ped may have given them a full breath.
    if (!body.submerged || this.seat.renewedAtMs >= this.atMs) breath.allow(full.most);
    // So may a rest, which is no more than that.
    if (!body.submerged || mayRest) breath.least = Math.min(breath.least, full.least);
    if (mayRest) breath.allow(full.most);
  }

  private surface(): void {
    const { body } = this.player;
    if (!this.facts.under.holds) this.mayHaveHadGear = this.hadGear;
    if (this.facts.under.holds) this.own = including(this.own, Math.max(this.own.least, body.fullBreath));
    else if (body.alive && !this.isStopped) this.own = exactly(body.fullBreath);
    this.breath.set(this.full);
    // The dead have no breath to keep.
    if (!body.alive) this.breath.least = 0;
    if (this.secondsUp > DIVE_END_SECONDS && !this.facts.under.holds) this.warnings.forget();
  }

  private followStop(): void {
    const { player } = this;
    const hasStopped = this.runtime !== undefined && player.runtime !== this.runtime;
    this.runtime = player.runtime;
    if (hasStopped && !this.isStopped) {
      const tankSeconds = Math.min(this.oxygen, this.supply.oxygenAtStop) / this.supply.dearestDrain;
      this.breath.grantForStop(tankSeconds, this.full);
      this.oxygen = 0;
    }
    this.isStopped = (this.isStopped || hasStopped) && !this.isRunning;
  }

  private followSupply({ worn, oxygen = 0 }: DiveState): void {
    const { breath } = this;
    const oxygenBefore = this.oxygen;
    this.oxygen = oxygen;
    const { submerged, alive, limp, inWater } = this.player.body;
    // Whoever dies in gear is still in that descent when the resource is back.
    const liesThere = this.isStopped && inWater && (!alive || limp);
    const hasDescentEnded = !submerged && !liesThere;
    // In the air, or where the game gives no sign of water, someone without gear is left to the game.
    if (hasDescentEnded || this.facts.unseen.holds) {
      this.hadGear &&= worn;
      this.hadDonor = false;
    }
    if (worn || !this.hadGear) this.isRevivedWithoutGear = false;
    if (worn && !this.hadGear) {
      this.hadGear = true;
      this.mayHaveHadGear = true;
      breath.least = Math.min(breath.least, this.full.least);
      breath.allow(this.full.most);
    }
    const wasDryBetweenFrames = this.supply.takeRunningDry() && (oxygen > 0 || oxygenBefore === 0);
    if (wasDryBetweenFrames) breath.set(including(breath, this.table.rules.maxTimeUnderwaterOutOfAir));
    if (oxygen > 0) this.warnings.forget();
    else if (oxygenBefore > 0) this.followEmptyTank(worn, oxygenBefore);
    this.followDonor();
  }

  private followEmptyTank(isWorn: boolean, oxygenBefore: number): void {
    const { breath } = this;
    const { maxTimeUnderwaterOutOfAir } = this.table.rules;
    const unseenSeconds = (this.table.nowMs - this.atMs) / 1000 + LOOK_SECONDS;
    const mayBeDry = isWorn || this.supply.cameOffEmpty || oxygenBefore < unseenSeconds * this.supply.dearestDrain;
    if (isWorn && !this.facts.up.holds) breath.set(exactly(maxTimeUnderwaterOutOfAir));
    // It may have run dry in the air, or the gear may have come off for another reason.
    else if (mayBeDry) breath.set(including(breath, maxTimeUnderwaterOutOfAir));
  }

  private followDonor(): void {
    const { breath, supply } = this;
    const isNewDonor = supply.takeNewDonor();
    // A client that is not running hears nothing of a sharing.
    if (!this.isRunning || !(isNewDonor || supply.hasDonor)) return;
    this.hadDonor = true;
    breath.allow(this.full.most);
    if (isNewDonor || supply.isDonorCertain) breath.least = this.full.least;
    if (isNewDonor) this.warnings.forget();
  }

  private applyExemptions(): void {
    const { breath, facts } = this;
    const failure = failingTimer(this.table.world.conditions, this.isLeftToTimer);
    if (facts.unseen.holds || failure === 'wrong') breath.least = 0;
    if (facts.unseen.holds || failure === 'locks') breath.allow(this.full.most);
    if (facts.unseen.holds) this.warnings.excuse();
  }

  private checkHarm(passedSeconds: number): void {
    const { breath, complain } = this;
    const { name } = this.seat;
    if (this.supply.isCertain) complain('nobody drowns with oxygen', name);
    if (!this.hadGear && !this.hadDonor) return;
    if (breath.least - this.countedOf(passedSeconds) > LOOK_SECONDS)
      complain('harm comes only after the breath', `${name} has ${breath.least.toFixed(1)} s left`);
    if (!this.warnings.isWarned && this.oxygen === 0) complain('harm comes only after a warning', name);
  }
}
