import type { Player } from '../player';
import type { Team } from './draw';
import { Lately } from './news';
import type { Seat } from './seat';
import type { Details, Table } from './table';
import { belongsTo } from './team';
import { type Complain, Patience, ROUND_TRIP_MS, SPAWN_MS } from './violation';

/** A job is looked at every 10 s, by a check that runs once a second. */
const REVIEW_MS = 11_500;

/** What one person may do now, or might a moment ago: an inventory that waits puts time between check and deed. */
interface Standing {
  isIn: Lately;
  isOut: Lately;
}

/** One person wears a team's tank, and uses its station, only while they belong to it. */
export class TeamChecks {
  private readonly standings = new Map<Team, Standing>();
  private readonly freeTeam: Team;
  private readonly unnoticed = new Patience(REVIEW_MS);
  private readonly ashore = new Patience(ROUND_TRIP_MS);
  private restoredAtMs = Number.NEGATIVE_INFINITY;
  private hasBeenForbidden = false;

  constructor(
    private readonly table: Table,
    private readonly seat: Seat,
    private readonly complain: Complain,
  ) {
    const { tanks, refillStations } = table.rules;
    const [station] = refillStations;
    // Without `freeFor`, nobody fills for free.
    this.freeTeam = { groups: station?.freeFor ?? {}, onDuty: station?.onDuty };
    for (const team of [...Object.values(tanks), ...refillStations, this.freeTeam])
      this.standings.set(team, { isIn: new Lately(seat), isOut: new Lately(seat) });

    const listen = (event: string, handle: (details: Details) => void): void =>
      table.listen(event, (details: Details, player: Player) => {
        if (player !== seat.player) return;
        this.update();
        handle(details);
      });
    listen('gearOn', (details) => this.checkPutOn(details));
    listen('tankSwapped', (details) => this.checkPutOn(details));
    listen('tankRefilled', (details) => details.by === 'station' && this.checkStation(details));
  }

  /** Whether a job is a reason for this tank to come off. Without an inventory, the last decision stands. */
  forbids({ tank, tankId }: Pick<Details, 'tank' | 'tankId'>): boolean {
    const { table, seat } = this;
    if (table.lentIds.has(tankId)) return false;
    this.update();
    const { isOut } = this.standingIn(table.rules.tanks[tank]);
    return isOut.holds || (this.hasBeenForbidden && !table.hasInventory(seat.player));
  }

  /** Call it at each check, and after each step. */
  update(): void {
    const { table, seat } = this;
    for (const [team, { isIn, isOut }] of this.standings) {
      const belongs = belongsTo(team, seat.player.inventory, table.world.conditions);
      isIn.note(belongs);
      isOut.note(!belongs);
    }
  }

  check(): void {
    const { table, seat } = this;
    const { player, troubledUntilMs } = seat;
    const { nowMs, world } = table;
    this.update();
    const wearing = table.wearing.get(player);
    const team = wearing && !table.lentIds.has(wearing.tankId) ? table.rules.tanks[wearing.tank] : undefined;
    const isForbidden = team !== undefined && !belongsTo(team, player.inventory, world.conditions);
    this.hasBeenForbidden ||= isForbidden;

    const isKnown = this.unnoticed.isOver(isForbidden && table.hasInventory(player), nowMs, troubledUntilMs);
    const excusedMs = Math.max(troubledUntilMs, this.restoredAtMs + SPAWN_MS);
    if (this.ashore.isOver(isKnown && seat.isAshore, nowMs, excusedMs))
      this.complain('forbidden gear comes off ashore', seat.name);
  }

  private standingIn(team: Team | undefined): Standing {
    return this.standings.get(team as Team) as Standing;
  }

  /** Gear that comes back may be under water, so it goes on whatever the job. A script lends to anyone. */
  private checkPutOn({ tank, tankId, reason }: Details): void {
    const { table, seat } = this;
    this.hasBeenForbidden = false;
    if (reason === 'restored') this.restoredAtMs = table.nowMs;
    else if (!table.lentIds.has(tankId) && !this.standingIn(table.rules.tanks[tank]).isIn.holds)
      this.complain('forbidden gear never goes on', `${seat.name}: ${tank}`);
  }

  private checkStation({ price }: Details): void {
    const { table, seat, complain } = this;
    const { isIn, isOut } = this.standingIn(this.freeTeam);
    if (!this.standingIn(table.rules.refillStations[0]).isIn.holds)
      complain('a station serves only its team', seat.name);
    if (!(price === 0 ? isIn : isOut).holds) complain('just the team fills for free', `${seat.name} paid ${price}`);
  }
}
