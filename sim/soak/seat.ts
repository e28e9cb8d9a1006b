import { type Clothes, everydayClothes, PLACES } from '../body';
import type { Player } from '../player';
import type { World } from '../world';

export const NET = 'd4rk_divegear:net:';
/** Any more counts as lag. */
const USUAL_LATENCY_MS = 120;
/** The client sends an unanswered report again after 2 s, at its next look. */
const RESEND_MS = 3000;
/** A lie shows in the next report. */
const REPORT_MS = 17_000;
/** The server takes this long after a stall for the reports that waited. */
const BACKLOG_MS = 1500;

export interface DiveState {
  worn: boolean;
  oxygen?: number;
  torch?: boolean;
}

/** A person, through all their connections and characters. */
export class Seat {
  readonly name: string;
  player!: Player;
  character: string;
  /** What they chose to wear. */
  clothes: Clothes = everydayClothes();
  drainFactor = 1;
  drainSetAtMs = 0;
  /** Which entry they pick when a menu opens. */
  choice = 0;
  onFrame: () => void = () => {};

  /** Until then news between this client and the server may be late, and by how much on each way. */
  troubledUntilMs = 0;
  lagSeconds = 0;
  /** For how long the server has had no reports, in a stall or a loss that may just have ended. */
  backlog = { sinceMs: 0, untilMs: Number.NEGATIVE_INFINITY };
  /** Until then their client's events are lost. */
  losingUntilMs = 0;
  /** From its next report until then, their client claims to breathe nothing. */
  lyingUntilMs = 0;
  private hasBegunLie = false;
  /** Until then the server may still be getting reports that a lie or a loss has falsified. */
  suspectUntilMs = Number.NEGATIVE_INFINITY;
  /** When a script last upset the props in this game, moved the ped, or reset its lungs. */
  propsUpsetAtMs = 0;
  movedAtMs = Number.NEGATIVE_INFINITY;
  resetAtMs = Number.NEGATIVE_INFINITY;
  /** In this descent signals have failed, so the client may have missed where the surface is. */
  wasBlind = false;

  constructor(
    private readonly world: World,
    readonly index: number,
  ) {
    this.name = `p${index}`;
    this.character = `${this.name}a`;
  }

  get state(): DiveState {
    return (this.player.runtime?.exports.get('getDiveState')?.() as DiveState) ?? { worn: false };
  }

  get isLying(): boolean {
    return this.hasBegunLie && this.world.clock.nowMs < this.lyingUntilMs;
  }

  get backlogSeconds(): number {
    const { nowMs } = this.world.clock;
    return nowMs > this.backlog.untilMs ? 0 : (nowMs - this.backlog.sinceMs) / 1000;
  }

  get isDown(): boolean {
    return !this.player.body.alive || this.world.framework.isDowned(this.player);
  }

  connect(framesPerSecond: number, latencyMs: number): void {
    const player = this.world.join(this.name, this.character);
    if (this.player) player.body.teleport(this.player.body.position);
    this.player = Object.assign(player, { framesPerSecond, latencyMs, onFrame: () => this.onFrame() });
    this.clothes = everydayClothes();
    this.drainFactor = 1;
    this.troubledUntilMs = this.world.clock.nowMs;
    this.modify(player);
  }

  lie(seconds: number): void {
    this.hasBegunLie = this.isLying;
    this.lyingUntilMs = Math.max(this.lyingUntilMs, this.world.clock.nowMs + seconds * 1000);
  }

  /** People keep 4 m apart, so that each beam can be told from the others. */
  place(where: keyof typeof PLACES, depth = 0): void {
    const [x, , z] = PLACES[where];
    this.player.body.teleport([x, 4 * this.index, z], depth);
    this.movedAtMs = this.world.clock.nowMs;
  }

  /** Call it at each check, and when a fault begins. */
  noteTrouble(): void {
    const { player, world } = this;
    const { nowMs } = world.clock;
    const isLosing = nowMs < this.losingUntilMs;
    const isHeldUp = nowMs < this.suspectUntilMs && nowMs < this.troubledUntilMs;
    if (this.isLying || isLosing || isHeldUp) this.suspectUntilMs = nowMs + REPORT_MS;
    if (nowMs > this.troubledUntilMs) this.lagSeconds = 0;
    this.lagSeconds = Math.max(this.lagSeconds, player.latencyMs / 1000);
    if (world.isStalled || isLosing) {
      const sinceMs = nowMs > this.backlog.untilMs ? nowMs : this.backlog.sinceMs;
      this.backlog = { sinceMs, untilMs: Math.max(this.backlog.untilMs, nowMs + (isLosing ? RESEND_MS : BACKLOG_MS)) };
    }
    if (player.latencyMs <= USUAL_LATENCY_MS && !player.frozen && !world.isStalled && !isLosing) return;
    this.troubledUntilMs = Math.max(this.troubledUntilMs, nowMs + 2 * player.latencyMs + (isLosing ? RESEND_MS : 500));
  }

  /** A careful liar leaves their breathing out of the running total, and puts it back into the server's answers. */
  private modify(player: Player): void {
    const { clock } = this.world;
    let [token, used, hidden] = ['', 0, 0];
    player.tamper = (name, [data]) => {
      const report = (name === `${NET}finish` ? (data as { report?: unknown } | null)?.report : data) as
        | { token?: string; used?: number }
        | undefined;
      if (report?.token && report.used !== undefined) {
        if (report.token !== token) [token, used, hidden] = [report.token, 0, 0];
        if (this.isLying) hidden += report.used - used;
        this.hasBegunLie = clock.nowMs < this.lyingUntilMs;
        used = report.used;
        report.used -= hidden;
      }
      return clock.nowMs >= this.losingUntilMs;
    };
    player.tamperIncoming = (name, [data]) => {
      const worn = data as { token: string; usedUpTo: number } | null;
      if (name === `${NET}worn` && worn?.token === token) worn.usedUpTo += hidden;
    };
  }
}
