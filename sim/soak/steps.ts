import type { Item } from '../inventory';
import { Random } from '../random';
import { SEATS, type Seat, type Table } from './table';

/** Plain data that means something in any state, so that a list still runs with some steps left out. */
export interface Step {
  kind: keyof typeof KINDS;
  seat: number;
  /** From 0 to 99; each kind draws its details from this. */
  roll: number;
  waitSeconds: number;
}

type Act = (table: Table, seat: Seat, roll: number) => unknown;

const NET = 'd4rk_divegear:net:';
const pick = <T>(choices: T[], roll: number): T => choices[roll % choices.length] as T;

/** Half the time the worn tank, which is where the faults are. */
function someItem(table: Table, seat: Seat, roll: number): Item | undefined {
  return (roll >= 50 && table.wornItem(seat)) || pick(seat.player.inventory.items(), roll);
}

function use(seat: Seat, item: Item | string | undefined, roll: number): void {
  seat.choice = roll;
  if (item) seat.player.use(item);
}

function supply(table: Table, { player: { inventory } }: Seat, roll: number): void {
  if (inventory.count('diving_gear') === 0) table.give(inventory, 'diving_gear', 1 + (roll % 2));
  if (inventory.count('diving_fill') === 0) table.give(inventory, 'diving_fill', 2);
  if (inventory.count('money') < 20) table.give(inventory, 'money', roll);
  const tanks = table.tanksIn(inventory);
  if (tanks.length < 2 || tanks.every(({ metadata }) => Number(metadata.oxygen) < 30)) {
    table.give(inventory, pick(['diving_tank_small', 'diving_tank_large'], roll));
  }
}

function rejoin(table: Table, seat: Seat, seconds: number): void {
  const { player } = seat;
  table.later(seconds, () => seat.player === player && table.connect(seat, player.framesPerSecond, 40));
}

function fall(table: Table, seat: Seat, roll: number): void {
  const { player } = seat;
  if (roll % 2) player.down();
  else player.body.health = 0;
  table.later(4 + (roll % 7), () => player.revive());
}

function forAWhile(table: Table, seconds: number, stop: string, ...start: string[]): void {
  table.world.stop(stop);
  table.later(seconds, () => start.map((name) => table.world.start(name)));
}

/** Each kind with its weight. Faults mend themselves after a while. */
const KINDS = {
  suitUp: [
    24,
    (table, first, roll) => {
      const seat =
        [first, ...table.seats].find((each) => !table.wearsOnServer(each) && !each.player.screen.bar) ?? first;
      supply(table, seat, roll);
      if (!table.wearsOnServer(seat)) use(seat, 'diving_gear', roll);
    },
  ],
  dive: [
    24,
    (table, seat, roll) => {
      if (!seat.player.body.swimming) table.place(seat, 'sea');
      seat.player.body.swimTo(table.clientState(seat).worn ? pick([0.6, 2, 10, 20, 30, 45, 100], roll) : 0);
    },
  ],
  surface: [7, (_table, { player }) => player.body.swimTo(0)],
  torch: [3, (_table, { player }) => player.press('J')],
  useGear: [2, (_table, seat, roll) => use(seat, 'diving_gear', roll)],
  useTank: [6, (table, seat, roll) => use(seat, pick(table.tanksIn(seat.player.inventory), roll), roll)],
  useCartridge: [6, (_table, seat, roll) => use(seat, 'diving_fill', roll)],
  useStation: [
    3,
    (table, seat, roll) => {
      if (roll < 85) table.place(seat, 'shore');
      seat.choice = roll;
      seat.player.screen.selectZone();
    },
  ],
  cancel: [2, (_table, { player }) => player.press('X')],

  give: [
    3,
    (table, seat, roll) => {
      const item = someItem(table, seat, roll);
      if (item)
        seat.player.inventory.move(
          item,
          pick([table.stash, ...table.seats.map(({ player }) => player.inventory)], roll),
        );
    },
  ],
  rearrange: [
    4,
    (table, seat, roll) => {
      const item = someItem(table, seat, roll);
      if (item) seat.player.inventory.move(item, seat.player.inventory, 1 + (roll % 6));
    },
  ],
  takeFromStash: [
    3,
    ({ stash }, { player }, roll) => {
      const item = pick(stash.items(), roll);
      if (item) stash.move(item, player.inventory, roll % 2 ? 1 + (roll % 5) : player.inventory.emptySlot());
    },
  ],
  confiscate: [
    0.5,
    ({ stash }, { player: { inventory } }) => inventory.items().map((item) => inventory.move(item, stash)),
  ],
  clear: [
    0.5,
    (table, { player: { inventory } }) => {
      for (const { name, count } of inventory.items()) table.restock(name, -count);
      inventory.slots.clear();
    },
  ],
  copy: [
    0.5,
    (table, seat, roll) => {
      const item = table.wornItem(seat);
      if (item) table.give(pick(table.seats, roll).player.inventory, item.name, 1, item.metadata);
    },
  ],

  fall: [1.5, fall],
  vehicle: [
    2,
    (table, { player: { body } }, roll) => {
      body.vehicle = 'boat';
      table.later(roll / 10, () => body.leaveVehicle());
    },
  ],
  newPed: [
    2,
    (table, seat) => {
      seat.player.newPed();
      for (const viewer of table.seats) viewer.propsUpsetUntilMs = table.nowMs + 300;
    },
  ],
  ragdoll: [1, (_table, { player }, roll) => player.ragdoll(roll * 30)],
  teleport: [
    2,
    (table, seat, roll) => {
      table.place(seat, pick(['sea', 'lake', 'sea'] as const, roll), table.clientState(seat).worn ? roll % 40 : 0);
      table.trouble(seat, 1.5);
    },
  ],
  bucket: [
    0.5,
    (table, { player }, roll) => {
      player.bucket = 1;
      table.later(roll / 5, () => Object.assign(player, { bucket: 0 }));
    },
  ],
  upsetProps: [
    2,
    (table, seat, roll) => {
      const { player } = pick(table.seats, roll);
      if (roll < 50) seat.player.game.deleteFrom(player);
      else seat.player.game.detachFrom(player);
      seat.propsUpsetUntilMs = table.nowMs;
    },
  ],

  lag: [
    2,
    (table, seat, roll) => {
      const { player } = seat;
      player.latencyMs = 20 * roll;
      table.trouble(seat, 10);
      table.later(5, () => Object.assign(player, { latencyMs: 40 }));
    },
  ],
  loseEvents: [
    1.5,
    (table, seat, roll) => {
      const seconds = roll < 90 ? roll / 30 : 70;
      seat.losingUntilMs = Math.max(seat.losingUntilMs, table.nowMs + seconds * 1000);
      table.trouble(seat, seconds + 3);
    },
  ],
  hitch: [
    2,
    (table, seat, roll) => {
      seat.player.freeze(roll * 30);
      table.trouble(seat, 1 + roll * 0.03);
    },
  ],
  lie: [
    1.5,
    (table, seat, roll) =>
      Object.assign(seat, { lyingUntilMs: Math.max(seat.lyingUntilMs, table.nowMs + roll * 1000) }),
  ],
  sendJunk: [
    1.5,
    (_table, { player }, roll) => {
      const junk = [
        null,
        Number.NaN,
        { id: '', index: roll, done: true, report: null },
        { index: 0 },
        { token: '', oxygen: 1e9 },
      ];
      for (const name of ['report', 'finish', 'choose', 'hello']) player.emitNet(NET + name, pick(junk, roll));
      player.writeBag(pick(['divegear', 'divelight'], roll), pick(['diving_tank_large', true, 7], roll));
    },
  ],

  disconnect: [
    1,
    (table, seat, roll) => {
      seat.player.disconnect();
      rejoin(table, seat, 1 + roll / 10);
    },
  ],
  crash: [
    0.5,
    (table, seat) => {
      seat.player.crash();
      rejoin(table, seat, 32);
    },
  ],
  logOut: [
    1,
    (table, seat, roll) => {
      const { player } = seat;
      if (player.character === null) return;
      player.logOut();
      seat.drainFactor = 1;
      table.later(2 + roll / 20, () => {
        if (!player.connected || player.character !== null) return;
        seat.character = seat.name + pick(['a', 'a', 'b'], roll);
        player.logIn(seat.character);
      });
    },
  ],
  restartResource: [1, (table, _seat, roll) => forAWhile(table, roll < 80 ? 0 : 8, 'd4rk_divegear', 'd4rk_divegear')],
  restartInventory: [0.5, (table, _seat, roll) => forAWhile(table, roll / 10, 'ox_inventory', 'ox_inventory')],
  restartOxLib: [
    0.3,
    (table, _seat, roll) => forAWhile(table, roll / 10, 'ox_lib', 'ox_lib', 'ox_inventory', 'ox_target'),
  ],
  lockInventories: [
    0.4,
    (table, _seat, roll) => {
      table.world.framework.locked = true;
      table.later(roll / 2, () => Object.assign(table.world.framework, { locked: false }));
    },
  ],
  restartServer: [
    0.2,
    (table) => {
      table.world.restartServer();
      for (const seat of table.seats) rejoin(table, seat, 3);
    },
  ],

  setModifier: [
    1.5,
    (table, seat, roll) => {
      const factor = pick([0.5, 1, 2], roll);
      if (table.call('setDrainModifier', seat.player.id, 'soak', factor)) seat.drainFactor = factor;
      table.trouble(seat, 0.5);
    },
  ],
  setOxygen: [
    1,
    (table, seat, roll) => {
      table.setting = true;
      table.call('setOxygen', seat.player.id, roll < 15 ? 0 : roll * 4);
      table.setting = false;
    },
  ],
} satisfies Record<string, [weight: number, act: Act]>;

const SERVER_WIDE = /^(restart|lock)/;

export function perform(table: Table, { kind, seat: index, roll }: Step): void {
  const seat = table.seats[index] as Seat;
  if (seat.player.connected || SERVER_WIDE.test(kind)) (KINDS[kind][1] as Act)(table, seat, roll);
}

export function generate(seed: number, count: number): Step[] {
  const random = new Random(~seed);
  const kinds = Object.keys(KINDS) as Step['kind'][];
  const total = kinds.reduce((sum, kind) => sum + KINDS[kind][0], 0);
  let seat = 0;
  return Array.from({ length: count }, () => {
    let left = random.next() * total;
    const kind = kinds.find((each) => {
      left -= KINDS[each][0];
      return left < 0;
    });
    // Often the same person again, so that faults land inside their menus and progress bars.
    if (random.next() < 0.6) seat = random.below(SEATS);
    return {
      kind: kind ?? 'dive',
      seat,
      roll: random.below(100),
      waitSeconds: random.pick([0, 0.25, 0.5, 1, 2, 3, 5, 8, 15]),
    };
  });
}
