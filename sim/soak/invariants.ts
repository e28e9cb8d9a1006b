import type { Item } from '../inventory';
import type { DiveState, Seat, Table } from './table';
import type { Complain } from './violation';

/** The promised 2 s, and the interval at which it is looked at. */
const REPAIR_MS = 2250;
const RETURN_MS = 4000;
const KEEPS_GEAR = ['logout', 'disconnect', 'resource_stop'];

/** What must hold of breathing, props and who wears what. */
export class Invariants {
  private readonly wrongSinceMs = new Map<string, number>();
  private readonly drowningFrames = new Map<Seat, number>();
  /** By character: they left with the gear on and have not fallen since. */
  private readonly mayReturn = new Map<string, Item | undefined>();
  private readonly fell = new Set<string>();
  /** Rightly corrected in this dive: their allowance for lag is spent until they surface. */
  private readonly corrected = new Set<Seat>();

  constructor(
    private readonly table: Table,
    private readonly complain: Complain,
  ) {
    const listen = (name: string, handle: (seat: Seat, reason: string) => void): void =>
      table.script.on(`d4rk_divegear:${name}`, (id: number, { reason }: { reason: string }) => {
        const seat = table.seats.find(({ player }) => table.world.players.get(id) === player);
        if (seat) handle(seat, reason);
      });

    listen('gearOn', ({ character, name }, reason) => {
      if (reason === 'restored' && !this.mayReturn.has(character))
        complain('gear comes back only where it should', name);
      this.mayReturn.delete(character);
      this.fell.delete(character);
    });
    listen('gearOff', (seat, reason) => {
      const { character, player } = seat;
      if (KEEPS_GEAR.includes(reason) && !this.fell.has(character) && !this.isDown(seat)) {
        this.mayReturn.set(character, table.wornItem(seat));
      }
      const isUnfounded =
        (reason === 'downed' && !this.isDown(seat)) ||
        (reason === 'silent' && table.nowMs > seat.troubledUntilMs) ||
        (reason === 'item_gone' && !table.world.framework.find(player.id));
      if (isUnfounded) complain('gear comes off only for a reason', `${seat.name}: ${reason}`);
    });
    listen('implausibleReport', (seat) => {
      const isHonest = table.nowMs > Math.max(seat.lyingUntilMs, seat.troubledUntilMs) + 20_000;
      if (isHonest && !this.corrected.has(seat)) complain('an honest diver is never corrected', seat.name);
      if (seat.player.body.submerged) this.corrected.add(seat);
    });
    listen('diveEnded', (seat) => this.corrected.delete(seat));
  }

  afterFrame(seat: Seat): void {
    const { body, page } = seat.player;
    const showsOxygen = ((page.latest?.gauge as { fill: number } | null)?.fill ?? 0) > 0;
    // The frame in which a spare tank arrives has already had its damage.
    const frames = body.drowning && showsOxygen ? (this.drowningFrames.get(seat) ?? 0) + 1 : 0;
    this.drowningFrames.set(seat, frames);
    if (frames > 1) this.complain('nobody drowns with oxygen showing', seat.name);
  }

  check(): void {
    const { table } = this;
    const [error] = table.world.errors;
    if (error) this.complain('no script error', error);
    const states = table.seats.map((seat) => {
      const worn = table.wearsOnServer(seat);
      // A crashed player's torch stays as the server last heard it.
      const torch = seat.player.connected
        ? table.clientState(seat).torch
        : table.world.bags.get(seat.player.id, 'divelight');
      return { worn, torch: worn && torch === true };
    });
    for (const [index, seat] of table.seats.entries()) {
      const state = states[index] as DiveState;
      if (state.worn && this.isDown(seat)) this.fell.add(seat.character);
      if (!seat.player.connected) continue;
      this.checkBreathing(seat, state);
      this.checkProps(seat, states);
    }
  }

  private isDown({ player }: Seat): boolean {
    const { bags } = this.table.world;
    return !player.body.alive || Boolean(bags.get(player.id, 'isDead') || bags.get(player.id, 'dead'));
  }

  private checkBreathing(seat: Seat, state: DiveState): void {
    const { table } = this;
    const { player, name, character } = seat;
    const { body } = player;
    const isReadable = table.world.framework.find(player.id) !== undefined && table.world.runtime !== undefined;
    const holdsSet = table.wornItem(seat) !== undefined && player.inventory.count('diving_gear') > 0;
    const excusedMs = seat.troubledUntilMs;

    const isHelped = body.scuba || body.lungSeconds > 50;
    const isAbsent = !state.worn || player.character === null || (isReadable && !holdsSet);
    this.lasts('nobody breathes from an absent tank', name, isHelped && isAbsent, excusedMs);
    this.lasts('a fallen diver wears no gear', name, state.worn && this.isDown(seat), 0);
    const client = table.clientState(seat);
    this.lasts('client and server agree on the gear', name, client.worn !== state.worn, excusedMs, RETURN_MS);
    // The grace after running dry is 1 s.
    this.lasts('a diver without oxygen can drown', name, !client.oxygen && !body.diesInWater, excusedMs);

    const tank = this.mayReturn.get(character);
    const canReturn =
      tank && holdsSet && tank === table.wornItem(seat) && !this.isDown(seat) && !table.rules.removeGearWhenEmpty;
    if (tank && player.character !== null && !canReturn) this.mayReturn.set(character, undefined);
    this.lasts('gear comes back', name, Boolean(canReturn) && isReadable, excusedMs, RETURN_MS);
  }

  private checkProps(viewer: Seat, states: DiveState[]): void {
    const { game, body, inScope } = viewer.player;
    const excusedMs = Math.max(viewer.troubledUntilMs, viewer.propsUpsetUntilMs);
    this.lasts('no prop floats', viewer.name, game.looseObjects().length > 0, excusedMs);
    for (const [index, wearer] of this.table.seats.entries()) {
      const { player } = wearer;
      const { worn, torch } = states[index] as DiveState;
      const [props, beams] = [game.objectsOn(player).length, game.lightsOf(player).length];
      const isSeen = wearer === viewer || inScope.has(player);
      const meters = Math.hypot(...body.position.map((part, axis) => part - (player.body.position[axis] ?? 0)));
      const differs = (seen: number, wanted: number, range: number): boolean =>
        isSeen && meters < 0.9 * range ? seen !== wanted : (!isSeen || meters > range) && seen !== 0;
      const [who, sinceMs] = [`${viewer.name} sees ${wearer.name}`, Math.max(excusedMs, wearer.troubledUntilMs)];
      if (props > 3) this.complain('props match wearers', `${who} with ${props}`);
      this.lasts('props match wearers', who, differs(props, worn ? 3 : 0, 80), sinceMs, RETURN_MS);
      this.lasts(
        'beams match torches',
        who,
        differs(beams, torch ? 1 : 0, 50),
        Math.max(sinceMs, wearer.lyingUntilMs + 16_000),
        RETURN_MS,
      );
    }
  }

  /** Complains of something that has been wrong for too long, counted from the end of any excuse. */
  private lasts(rule: string, who: string, isWrong: boolean, excusedMs: number, allowedMs = REPAIR_MS): void {
    const { nowMs } = this.table;
    const key = rule + who;
    if (!isWrong) {
      this.wrongSinceMs.delete(key);
      return;
    }
    const sinceMs = this.wrongSinceMs.get(key) ?? nowMs;
    this.wrongSinceMs.set(key, sinceMs);
    if (nowMs - Math.max(sinceMs, excusedMs) > allowedMs) this.complain(rule, who);
  }
}
