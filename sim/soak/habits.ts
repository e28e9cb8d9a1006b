import { PLACES } from '../body';
import type { Player } from '../player';
import { goAshore, use } from './actions';
import type { DiveState, Seat } from './seat';
import type { Table } from './table';

const READING_MS = 1000;

/** What a person does without being told, at a person's pace. */
export class Habits {
  private menuAtMs = Number.POSITIVE_INFINITY;
  private reactsAtMs = Number.POSITIVE_INFINITY;
  private hadOxygen = false;
  /** The connection that a medic is on the way to. */
  private patient: Player | null = null;

  constructor(
    private readonly table: Table,
    private readonly seat: Seat,
  ) {}

  follow({ oxygen = 0 }: DiveState): void {
    const { table, seat } = this;
    const { body, screen, frozen } = seat.player;
    if (frozen || seat.isSpawning) return;
    this.menuAtMs = screen.menu ? Math.min(this.menuAtMs, table.nowMs) : Number.POSITIVE_INFINITY;
    if (screen.menu && table.nowMs - this.menuAtMs >= READING_MS)
      screen.choose(seat.choice % screen.menu.options.length);

    if (this.hadOxygen && oxygen === 0 && body.submerged) this.reactsAtMs = table.nowMs + 2000 + 20 * seat.choice;
    this.hadOxygen = oxygen > 0;
    if (table.nowMs >= this.reactsAtMs) this.reachForSpare();
    if (seat.isDown && this.patient !== seat.player) this.callMedic();
    this.followDonor();
  }

  /** Half are revived where they lie. The others are towed ashore, are teleported there, or respawn. */
  private callMedic(): void {
    const { table, seat } = this;
    const { player, choice } = seat;
    const { body } = player;
    const ifStillDown = (run: () => void) => (): void => {
      if (seat.player === player && player.connected && !seat.isSpawning && seat.isDown) run();
    };
    const tow = (): void => {
      Object.assign(body, { attached: true, frozen: false });
      goAshore(seat);
    };
    const respawn = (): void =>
      player.medical.respawn([PLACES.shore[0], 4 * seat.index, PLACES.shore[2]], () => {
        table.wipe(player.inventory);
        seat.movedAtMs = table.nowMs;
        seat.renewLungs();
      });
    const revive = (): void => {
      player.revive();
      seat.renewLungs();
    };

    this.patient = player;
    const help = [tow, () => seat.place('shore'), respawn][choice % 6];
    if (help) table.later(3, ifStillDown(help));
    table.later(8 + 0.4 * choice, () => {
      body.attached = false;
      ifStillDown(revive)();
      if (this.patient === player) this.patient = null;
    });
  }

  /** Most buddies hold on. */
  private followDonor(): void {
    const { player, choice } = this.seat;
    const donor = this.table.donorOf(player);
    if (donor && choice % 8 !== 0 && player.body.swimming) player.body.swimTo(donor.body.depth);
  }

  private reachForSpare(): void {
    const { table, seat } = this;
    this.reactsAtMs = Number.POSITIVE_INFINITY;
    // They wait for whoever is next to them, or hope so.
    if (seat.choice % 4 === 0 || seat.movedAtMs > table.nowMs - 5000) return;
    const worn = table.wornItem(seat);
    const spare = table.tanksIn(seat.player.inventory).find((item) => item !== worn && item.metadata.oxygen !== 0);
    if (spare) use(seat, seat.choice % 4 === 1 ? 'diving_gear' : spare, seat.choice);
    else seat.player.body.swimTo(0);
  }
}
