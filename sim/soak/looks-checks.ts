import { GLASSES, HAT } from '../body';
import type { Player } from '../player';
import type { DiveState, Seat } from './seat';
import type { Table } from './table';
import { type Complain, Patience } from './violation';

const PROP_METERS = 80;
const BEAM_METERS = 50;
/** What a swimmer covers in the slowest frame, by which two games can disagree on a distance. */
const STRIDE_METERS = 1;
/** Legs, no bag and fins, as component and drawable. No step changes one of these alone. */
const SUIT = [
  [4, 94],
  [5, 0],
  [6, 67],
] as const;

const PARTS = [...Array(12).keys(), HAT, GLASSES];

/** Closer than this, one diver's beam cannot be told from another's. */
const APART_METERS = 2.45;

function metersBetween(one: Player, other: Player): number {
  const here = one.body.position;
  const there = other.body.position;
  return Math.sqrt((here[0] - there[0]) ** 2 + (here[1] - there[1]) ** 2 + (here[2] - there[2]) ** 2);
}

/** Everyone sees the same diver within 2 s, and no leftovers. */
export class LooksChecks {
  private readonly own: Record<'loose' | 'clothes', Patience>[];
  private readonly pairs: Record<'props' | 'beams', Patience>[][];

  constructor(
    private readonly table: Table,
    private readonly complain: Complain,
  ) {
    const { seats } = table;
    this.own = seats.map(() => ({ loose: new Patience(), clothes: new Patience() }));
    this.pairs = seats.map(() => seats.map(() => ({ props: new Patience(), beams: new Patience() })));
  }

  /** `states` are those of all clients, by seat. */
  check(viewer: Seat, states: DiveState[]): void {
    const { table, complain } = this;
    const { loose, clothes } = this.own[viewer.index] as (typeof this.own)[0];
    const excusedMs = Math.max(viewer.troubledUntilMs, viewer.propsUpsetAtMs);
    if (loose.isOver(viewer.player.game.looseObjects().length > 0, table.nowMs, excusedMs))
      complain('no prop floats', viewer.name);
    const wrong = this.findWrongClothes(viewer, states[viewer.index]?.worn === true);
    if (clothes.isOver(wrong, table.nowMs, excusedMs)) complain('clothes match the gear', `${viewer.name} ${wrong}`);
    for (const wearer of table.seats) this.checkSight(viewer, wearer, states[wearer.index] as DiveState, excusedMs);
  }

  private findWrongClothes({ player: { body }, clothes }: Seat, isWorn: boolean): string | undefined {
    const { wetsuit, swimSpeed } = this.table.rules;
    if (body.swimMultiplier !== (isWorn ? swimSpeed : 1)) return `swims at ${body.swimMultiplier}`;
    if (isWorn && wetsuit) {
      const isSuited = SUIT.every(([component, drawable]) => body.clothes[component]?.[0] === drawable);
      return isSuited ? undefined : 'has no suit';
    }
    for (const component of PARTS) {
      const worn = body.clothes[component];
      const chosen = clothes[component];
      if (worn?.some((part, index) => part !== chosen?.[index])) return `wears ${worn} for ${chosen}`;
    }
    return undefined;
  }

  private checkSight(viewer: Seat, wearer: Seat, client: DiveState, viewerExcusedMs: number): void {
    const { table, complain } = this;
    const { game, inScope } = viewer.player;
    const { player } = wearer;
    const patience = this.pairs[viewer.index]?.[wearer.index] as (typeof this.pairs)[0][0];
    const meters = metersBetween(viewer.player, player);
    const isOpen = (player.body.vehicle ?? 'boat') === 'boat';
    const wearing = table.wearing.get(player);
    const hasTorch = wearing !== undefined && table.rulesOf(wearing.tank).torch;
    const isShown =
      wearing !== undefined && isOpen && player.body.visible && (wearer === viewer || inScope.has(player));
    // A crashed player's torch stays as the server last heard it.
    const isLit = player.connected ? client.torch : table.world.bags.get(player.id, 'divelight');

    /** Near the edge of the range either is right. */
    const wrong = (seen: number, full: number, rangeMeters: number): string | false => {
      const wanted = isShown && meters <= rangeMeters ? full : 0;
      const isAtEdge = isShown && meters >= 0.9 * rangeMeters && meters < rangeMeters + STRIDE_METERS;
      return seen !== wanted && !(isAtEdge && (seen === 0 || seen === full)) && `should have ${wanted}`;
    };
    const props = game.objectsOn(player).length;
    const excusedMs = Math.max(viewerExcusedMs, wearer.troubledUntilMs);
    if (props > 3 || patience.props.isOver(wrong(props, hasTorch ? 3 : 2, PROP_METERS), table.nowMs, excusedMs))
      complain('props match wearers', `${viewer.name} sees ${wearer.name} with ${props}`);
    const beams = game.lightsOf(player).length;
    const isWrong = wrong(beams, isLit && hasTorch ? 1 : 0, BEAM_METERS);
    // That includes the ped of the wearer's own crashed connection.
    const isCrowded =
      isWrong &&
      [...table.seats.map((seat) => seat.player), ...inScope].some(
        (other) => other !== player && metersBetween(other, player) < APART_METERS,
      );
    if (patience.beams.isOver(!isCrowded && isWrong, table.nowMs, excusedMs))
      complain('beams match torches', `${viewer.name} sees ${wearer.name} with ${beams}`);
  }
}
