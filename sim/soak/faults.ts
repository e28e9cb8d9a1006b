import { type Kind, pick } from './actions';
import { NET, type Seat } from './seat';
import type { Table } from './table';

// What goes wrong. Each fault mends itself after a while.

function rejoin(table: Table, seat: Seat, seconds: number): void {
  const { player } = seat;
  table.later(seconds, () => seat.player === player && seat.connect(player.framesPerSecond, 40));
}

export function reviveLater(table: Table, seat: Seat, seconds: number): void {
  const { player } = seat;
  table.later(seconds, () => {
    player.revive();
    seat.resetAtMs = table.nowMs;
  });
}

function forAWhile(table: Table, seconds: number, stop: string, start = [stop]): void {
  table.world.stop(stop);
  table.later(seconds, () => start.map((name) => table.world.start(name)));
}

export const FAULTS = {
  confiscate: [
    0.5,
    'server',
    ({ stash }, { player: { inventory } }) => inventory.items().map((item) => inventory.move(item, stash)),
  ],
  clear: [
    0.5,
    'server',
    (table, { player: { inventory } }) => {
      for (const [slot, { name }] of inventory.slots) table.change(inventory, name, () => inventory.slots.delete(slot));
    },
  ],
  copy: [
    0.5,
    'server',
    (table, seat, roll) => {
      const [item, { inventory }] = [table.wornItem(seat), pick(table.seats, roll).player];
      if (item) table.change(inventory, item.name, () => inventory.add(item.name, 1, item.metadata));
    },
  ],

  fall: [
    1.5,
    'server',
    (table, seat, roll) => {
      if (roll % 2) seat.player.down();
      else seat.player.body.health = 0;
      reviveLater(table, seat, 4 + (roll % 7));
    },
  ],
  newPed: [
    2,
    'game',
    (table, seat) => {
      seat.player.newPed();
      seat.resetAtMs = table.nowMs;
      for (const viewer of table.seats) viewer.propsUpsetAtMs = table.nowMs;
    },
  ],
  ragdoll: [1, 'game', (_table, { player }, roll) => player.ragdoll(roll * 30)],
  teleport: [
    2,
    'game',
    (_table, seat, roll) =>
      seat.place(
        pick(['sea', 'lake', 'sea'] as const, roll),
        seat.state.worn && seat.player.body.vehicle !== 'boat' ? roll % 40 : 0,
      ),
  ],
  bucket: [
    0.5,
    'server',
    (table, { player }, roll) => {
      player.bucket = 1;
      table.later(roll / 5, () => Object.assign(player, { bucket: 0 }));
    },
  ],
  upsetProps: [
    2,
    'game',
    (table, seat, roll) => {
      const { player } = pick(table.seats, roll);
      if (roll < 50) seat.player.game.deleteFrom(player);
      else seat.player.game.detachFrom(player);
      seat.propsUpsetAtMs = table.nowMs;
    },
  ],

  lag: [
    2,
    'game',
    (table, { player }, roll) => {
      player.latencyMs = 20 * roll;
      table.world.clock.after(5000, () => Object.assign(player, { latencyMs: 40 }));
    },
  ],
  loseEvents: [
    1.5,
    'game',
    (table, seat, roll) => {
      seat.losingUntilMs = Math.max(seat.losingUntilMs, table.nowMs + (roll < 90 ? roll * 33 : 70_000));
    },
  ],
  freeze: [2, 'game', (_table, { player }, roll) => player.freeze(roll < 80 ? roll * 40 : roll * 600)],
  stall: [0.7, 'server', ({ world }, _seat, roll) => world.stall(roll < 70 ? roll * 50 : roll * 600)],
  lie: [1, 'game', (_table, seat, roll) => seat.lie(20 + roll)],
  sendJunk: [
    1.5,
    'game',
    (_table, { player }, roll) => {
      const junk = [null, Number.NaN, { id: '', index: roll, done: true, report: null }, { buddy: 1 + (roll % 7) }];
      for (const name of ['report', 'finish', 'choose', 'hello', 'share']) player.emitNet(NET + name, pick(junk, roll));
      player.writeBag(pick(['divegear', 'divelight', 'divesupply'], roll), pick(['diving_tank_large', true], roll));
    },
  ],

  disconnect: [
    1,
    'server',
    (table, seat, roll) => {
      seat.player.disconnect();
      rejoin(table, seat, 1 + roll / 10);
    },
  ],
  crash: [
    0.4,
    'game',
    (table, seat, roll) => {
      seat.player.crash();
      rejoin(table, seat, roll < 50 ? 15 : 32);
    },
  ],
  logOut: [
    1,
    'server',
    (table, seat, roll) => {
      const { player } = seat;
      if (player.character === null) return;
      player.logOut();
      table.setDrainFactor(seat, 1);
      table.later(2 + roll / 20, () => {
        if (!player.connected || player.character !== null) return;
        seat.character = seat.name + pick(['a', 'a', 'b'], roll);
        player.logIn(seat.character);
      });
    },
  ],
  restartResource: [
    0.8,
    'server',
    (table, _seat, roll) => forAWhile(table, roll < 75 ? 0 : roll < 95 ? 8 : 60, table.world.resourceName),
  ],
  restartInventory: [0.5, 'server', (table, _seat, roll) => forAWhile(table, roll / 10, table.inventory)],
  restartUi: [
    0.3,
    'server',
    (table, _seat, roll) => {
      const isOx = table.inventory === 'ox_inventory';
      if (isOx) forAWhile(table, roll / 10, 'ox_lib', ['ox_lib', 'ox_inventory', 'ox_target']);
      else forAWhile(table, roll / 10, pick(['progressbar', 'qb-menu', 'qb-target'], roll));
    },
  ],
  lockInventories: [
    0.4,
    'server',
    (table, _seat, roll) => {
      // QBCore has no such lock.
      table.world.framework.locked = table.inventory === 'ox_inventory';
      table.later(roll / 2, () => Object.assign(table.world.framework, { locked: false }));
    },
  ],
  restartServer: [
    0.15,
    'server',
    (table) => {
      table.world.restartServer();
      for (const seat of table.seats) rejoin(table, seat, 3);
    },
  ],
} satisfies Record<string, Kind>;
