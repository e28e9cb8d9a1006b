import { type Cuffs, setCuffs } from '../neighbours/police';
import { OWN_INVENTORY } from '../own/framework';
import { type Kind, pick, rescue } from './actions';
import { NO_TERMS, type Seat } from './seat';
import { SHAPER, type Table } from './table';
import { NET } from './tamper';

// What goes wrong. Each fault mends itself after a while.

const LAST_MINUTE_SECONDS = 60;

function rejoin(table: Table, seat: Seat, seconds: number): void {
  const { player } = seat;
  table.later(seconds, () => seat.player === player && seat.connect());
}

function forAWhile(table: Table, seconds: number, stop: string, start = [stop]): void {
  table.world.stop(stop);
  table.later(seconds, () => start.map((name) => table.world.start(name)));
}

/** Mostly someone who is under water in gear. */
function fall(table: Table, first: Seat, roll: number): void {
  const isDiving = ({ player, state, isDown }: Seat): boolean => state.worn && player.body.submerged && !isDown;
  const seat = (roll % 4 > 0 && [first, ...table.seats].find(isDiving)) || first;
  if (seat.isSpawning || seat.isDown) return;
  seat.choice = roll;
  if (roll % 3 === 0) seat.player.body.health = 0;
  else if (table.world.conditions.medical === 'none') seat.player.down();
  else seat.player.medical.fall();
}

function cuff(table: Table, seat: Seat, roll: number): void {
  const { player } = seat;
  const hasMetadata = ['qbox', 'qb'].includes(table.world.conditions.framework);
  const kind = pick<Cuffs>(hasMetadata ? ['qb', 'qbx', 'esx', 'ox', 'wasabi'] : ['esx', 'ox', 'wasabi'], roll);
  if (seat.cuffs || player.character === null) return;
  const { inventory } = player;
  seat.cuffs = kind;
  setCuffs(player, true, kind);
  table.world.clock.after(250 * roll, () => {
    if (seat.player !== player) return;
    seat.cuffs = null;
    setCuffs(player, false, kind);
    inventory.isHandcuffed = false;
  });
}

function restartServer(table: Table): void {
  for (const seat of table.seats) seat.remember();
  table.world.restartServer();
  for (const seat of table.seats) rejoin(table, seat, 3);
}

/** txAdmin may warn twice. An admin may call the restart off, and the rest must end all the same. */
function warnOfRestart(table: Table, _seat: Seat, roll: number): void {
  const { world } = table;
  world.warnOfRestart();
  if (world.runtime) table.restUntilMs = table.nowMs + 1000 * LAST_MINUTE_SECONDS;
  table.later(roll < 25 ? LAST_MINUTE_SECONDS : roll * 0.7, () => {
    world.framework.locked = false;
    if (roll < 25) restartServer(table);
  });
}

export const FAULTS = {
  confiscate: [
    0.5,
    'server',
    ({ stash }, { player: { inventory } }) => inventory.items().map((item) => inventory.move(item, stash)),
  ],
  clear: [0.5, 'server', (table, { player }) => table.wipe(player.inventory)],
  copy: [
    0.5,
    'server',
    (table, seat, roll) => {
      const item = table.wornItem(seat);
      const { inventory } = pick(table.seats, roll).player;
      if (item) table.change(inventory, item.name, () => inventory.add(item.name, 1, item.metadata));
    },
  ],

  fall: [4, 'server', fall],
  newPed: [
    2,
    'game',
    (table, seat) => {
      seat.player.newPed();
      table.noteNewPed(seat);
    },
  ],
  cuff: [1.5, 'game', cuff],
  stickBars: [
    0.7,
    'game',
    (table, { player: { screen } }, roll) => {
      screen.barsStick = true;
      table.later(roll / 2, () => {
        screen.barsStick = false;
      });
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
    (table, { player, person }, roll) => {
      player.latencyMs = 20 * roll;
      table.world.clock.after(5000, () => Object.assign(player, { latencyMs: person.latencyMs }));
    },
  ],
  loseEvents: [
    1.5,
    'game',
    (table, seat, roll) => {
      const isSilent = seat.person.isModified && roll >= 70;
      seat.losingUntilMs = Math.max(seat.losingUntilMs, table.nowMs + (isSilent ? 70_000 : roll * 33));
    },
  ],
  freeze: [2, 'game', (_table, { player }, roll) => player.freeze(roll < 80 ? roll * 40 : roll * 600)],
  stall: [0.7, 'server', ({ world }, _seat, roll) => world.stall(roll < 70 ? roll * 50 : roll * 600)],
  stopLying: [
    2,
    'game',
    (table, seat, roll) => {
      seat.honestUntilMs = table.nowMs + 1000 * roll;
    },
  ],
  sendJunk: [
    1.5,
    'game',
    (_table, { player }, roll) => {
      const junk = [null, Number.NaN, { id: '', index: roll, done: true, report: null }, { buddy: 1 + (roll % 7) }];
      for (const name of ['report', 'finish', 'choose', 'hello', 'startShare', 'endShare'])
        player.emitNet(NET + name, pick(junk, roll));
      player.writeBag(pick(['divegear', 'divelight', 'divesupply'], roll), pick(['diving_tank_large', true], roll));
    },
  ],

  disconnect: [
    2,
    'server',
    (table, seat, roll) => {
      seat.remember();
      seat.player.disconnect();
      rejoin(table, seat, 1 + roll / 10);
    },
  ],
  // Not in a stall, whose queued reports a crash would lose.
  crash: [
    0.4,
    'server',
    (table, seat, roll) => {
      seat.remember();
      seat.player.crash();
      rejoin(table, seat, roll < 50 ? 15 : 32);
    },
  ],
  logOut: [
    1,
    'server',
    (table, seat, roll) => {
      const { player } = seat;
      // On an own inventory nothing else tells of a logout.
      const isUntold = table.inventory === OWN_INVENTORY && !table.world.server.resources.has(OWN_INVENTORY);
      if (player.character === null || seat.isSpawning || !table.hasItems || isUntold) return;
      seat.remember();
      player.logOut();
      seat.hasLeftUnheard = table.world.runtime === undefined;
      seat.terms = NO_TERMS;
      table.later(2 + roll / 20, () => {
        if (!player.connected || player.character !== null) return;
        seat.logIn(seat.name + pick(['a', 'a', 'b'], roll));
      });
    },
  ],
  restartResource: [
    0.8,
    'server',
    (table, _seat, roll) => forAWhile(table, roll < 75 ? 0 : roll < 95 ? 8 : 60, table.world.resourceName),
  ],
  restartShaper: [
    1,
    'server',
    (table) => {
      table.aroundCall();
      table.world.server.stop(SHAPER);
      table.forgetTerms();
    },
  ],
  restartInventory: [
    0.5,
    'server',
    (table, _seat, roll) => table.hasItems && forAWhile(table, roll / 10, table.inventory),
  ],
  restartUi: [
    0.3,
    'server',
    (table, _seat, roll) => {
      if (table.inventory === 'ox_inventory')
        forAWhile(table, roll / 10, 'ox_lib', ['ox_lib', 'ox_inventory', 'ox_target']);
      if (table.inventory === 'qb-inventory')
        forAWhile(table, roll / 10, pick(['progressbar', 'qb-menu', 'qb-target'], roll));
    },
  ],
  warnOfRestart: [0.4, 'server', warnOfRestart],
  warnInRescue: [
    0.4,
    'server',
    (table, seat, roll) => {
      rescue(table, seat, roll);
      table.later(5, () => warnOfRestart(table, seat, roll));
    },
  ],
  restartServer: [0.1, 'server', restartServer],
} satisfies Record<string, Kind>;
