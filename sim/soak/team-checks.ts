import type { Player } from '../player';
import type { Team } from './draw';
import type { Facts } from './facts';
import { Lately } from './news';
import type { Seat } from './seat';
import type { Details, Table } from './table';
import { belongsTo } from './team';
import type { Complain } from './violation';

/** What one person may do now, or might a moment ago: an inventory that waits puts time between check and deed. */
interface Standing {
  isIn: Lately;
  isOut: Lately;
}

/** One person puts a team's tank on, and uses its station, only while they belong to it. */
export class TeamChecks {
  private readonly standings = new Map<Team, Standing>();
  private readonly freeTeam: Team;
  private lastTank = '';

  constructor(
    private readonly table: Table,
    private readonly seat: Seat,
    private readonly facts: Facts,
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

  /** Whether a job may be a reason for this tank to come off, by the last few seconds. */
  mayForbid({ tank, tankId }: Pick<Details, 'tank' | 'tankId'>): boolean {
    this.update();
    return !this.table.lentIds.has(tankId) && this.standingIn(this.table.rules.tanks[tank]).isOut.holds;
  }

  /** Whether it is one now, and the resource can know that. */
  forbids({ tank, tankId }: Pick<Details, 'tank' | 'tankId'>): boolean {
    const { table, seat } = this;
    const team = table.rules.tanks[tank];
    if (!team || table.lentIds.has(tankId) || !table.hasInventory(seat.player)) return false;
    return !belongsTo(team, seat.player.inventory, table.world.conditions);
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

  private standingIn(team: Team | undefined): Standing {
    return this.standings.get(team as Team) as Standing;
  }

  /** Gear comes back whatever the job, and a script lends to anyone. In the water, a spare of the worn kind needs none. */
  private checkPutOn({ tank, tankId, reason }: Details): void {
    const { table, seat } = this;
    const isSpare = tank === this.lastTank && this.facts.wet.holds;
    this.lastTank = tank;
    if (reason === 'restored' || table.lentIds.has(tankId) || isSpare) return;
    if (!this.standingIn(table.rules.tanks[tank]).isIn.holds)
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
