import { type Clothes, everydayClothes, HAT, type Vehicle } from '../body';
import type { Item } from '../inventory';
import { QbFramework } from '../qb/framework';
import type { Seat } from './seat';
import type { Table } from './table';

// What people and job scripts do.

/** `roll` runs from 0 to 99, and each kind of step draws its details from it. */
export type Act = (table: Table, seat: Seat, roll: number) => unknown;
/** A step in the player's game goes on through a server stall, but not while that game is frozen. */
export type Kind = [weight: number, where: 'game' | 'server', act: Act];

export const pick = <T>(choices: T[], roll: number): T => choices[roll % choices.length] as T;

/** One piece, or a whole uniform that has the suit's undershirt and no bag. */
function changeClothes(seat: Seat, roll: number): void {
  const piece: Clothes[number] = [300 + roll, roll % 3, 0];
  const uniform: Clothes = { ...everydayClothes(), 4: piece, 5: [0, 0, 0], 8: [15, 0, 0], 11: piece };
  const hat: Clothes = { [HAT]: [roll, 0, 0] };
  const change = pick<Clothes>([hat, { 1: piece }, { 3: piece }, { 8: piece }, { 11: piece }, uniform], roll);
  seat.player.body.wear(change);
  Object.assign(seat.clothes, change);
}

/** Most are officers on duty, so that a team's tank is worn often enough. Only on Qbox are there second jobs. */
function changeJob(table: Table, { player: { inventory } }: Seat, roll: number): void {
  const moonlighting = table.world.conditions.framework === 'qbox' ? { taxi: 0, police: 2 } : { taxi: 0 };
  const jobs = [{ police: 2 }, { police: 1 }, { police: 2 }, { bcso: 1 }, { police: 0 }, moonlighting, {}];
  inventory.groups = pick(jobs as Record<string, number>[], roll);
  inventory.onDuty = roll < 75;
}

/** Half the time the worn tank, which is where the faults are. */
function someItem(table: Table, seat: Seat, roll: number): Item | undefined {
  return (roll >= 50 && table.wornItem(seat)) || pick(seat.player.inventory.items(), roll);
}

export function use(seat: Seat, item: Item | string | undefined, roll: number): void {
  seat.choice = roll;
  if (item) seat.player.use(item);
}

function shop(table: Table, { player: { inventory } }: Seat, roll: number): void {
  const buy = (name: string, count: number): void => table.change(inventory, name, () => inventory.add(name, count));
  if (inventory.count('diving_gear') === 0) buy('diving_gear', 1 + (roll % 2));
  if (inventory.count('diving_fill') === 0) buy('diving_fill', 2);
  if (table.countOf(inventory, 'money') < 20)
    table.change(inventory, 'money', () => table.world.framework.addCash(inventory, 1 + roll));
  const tanks = table.tanksIn(inventory);
  if (tanks.length < 2 || tanks.every(({ metadata }) => Number(metadata.oxygen) < 30))
    buy(pick(['diving_tank_small', 'diving_tank_large'], roll), 1);
}

function suitUp(table: Table, first: Seat, roll: number): void {
  // Most who have a donor are content with that.
  const isBare = ({ player }: Seat): boolean =>
    player.connected &&
    !player.frozen &&
    player.spawn === null &&
    !table.wearing.has(player) &&
    !player.screen.bar &&
    (roll < 10 || !table.donorOf(player));
  const seat = [first, ...table.seats].find(isBare) ?? first;
  if (table.hasItems) shop(table, seat, roll);
  if (isBare(seat)) useGear(table, seat, roll);
}

function useGear(table: Table, seat: Seat, roll: number): void {
  use(seat, 'diving_gear', roll);
  if (!table.hasItems) seat.player.command(`dive ${pick(['small', 'large'], roll)}`);
}

/** Half of the borrowers own no gear, though they may own a tank. */
function borrow(table: Table, { player }: Seat, roll: number): void {
  const { inventory } = player;
  if (roll < 50) for (const gear of inventory.items('diving_gear')) inventory.move(gear, table.stash);
  const seconds = pick([null, 20, 90], roll);
  table.loanSeconds = seconds ?? Number.POSITIVE_INFINITY;
  table.call('equipGear', player.id, { lend: pick(['diving_tank_small', 'diving_tank_large'], roll), seconds });
}

/** Someone loses their tank beside a diver, who takes 2 to 4 s to offer theirs and then leads them. */
export function rescue(table: Table, victim: Seat, roll: number): void {
  const isFree = ({ player }: Seat): boolean => !table.wearing.get(player)?.buddy && !table.donorOf(player);
  const canHelp = (seat: Seat): boolean =>
    Boolean(seat.state.oxygen) && seat.player.body.depth > 2 && isFree(seat) && !seat.isSpawning;
  const donor = table.seats.find((seat) => seat !== victim && canHelp(seat));
  if (!donor || !isFree(victim) || victim.isSpawning || victim.player.body.vehicle === 'boat') return;
  // Most who lie downed on their own tank, or sit in a car, are left to that.
  if ((victim.isDown || victim.player.body.vehicle) && victim.state.oxygen && roll % 5 > 0) return;
  const { player } = donor;
  const [x, y, z] = player.body.position;
  const { body } = victim.player;
  player.body.teleport([x, y, z]);
  body.teleport([x - 2.5, y, z]);
  victim.movedAtMs = table.nowMs;
  if (roll % 3 === 0) table.call('setOxygen', victim.player.id, 0);
  else table.call('removeGear', victim.player.id);
  table.world.clock.after(2000 + 20 * roll, () => {
    if (!player.connected || player.frozen) return;
    player.press('G');
    if (roll % 2) for (const each of [body, player.body]) each.swimTo(pick([0, 5, 20, 10, 40], roll), 2);
  });
}

/** qb-inventory hands over the item as it was when the inventory was opened. */
function give(table: Table, seat: Seat, roll: number): void {
  const item = someItem(table, seat, roll);
  const { player } = seat;
  const { framework } = table.world;
  const isQb = framework instanceof QbFramework;
  if (!item) return;
  const { tankId } = item.metadata;
  if (isQb) framework.openInventory(player.inventory);
  table.world.clock.after(isQb ? roll * 200 : 0, () => {
    // Using an item closes the inventory.
    if (isQb && item.metadata.tankId !== tankId) framework.openInventory(player.inventory);
    player.give(item, pick(table.seats, roll).player);
  });
}

/** Without a vehicle they are carried. */
function sitIn(table: Table, seat: Seat, vehicle: Vehicle | null, seconds: number): void {
  const { body } = seat.player;
  if (body.vehicle || body.carried) return;
  body.vehicle = vehicle;
  body.carried = vehicle === null;
  if (vehicle === 'boat') body.swimTo(0);
  if (vehicle === 'car' && body.inWater) body.swimTo(body.depth + 8, 1.5);
  table.world.clock.after(1000 * seconds, () => {
    if (body.vehicle) {
      body.leaveVehicle();
      if (seat.player.body === body) seat.renewLungs();
    }
    body.carried = false;
  });
}

function ride(table: Table, seat: Seat, roll: number): void {
  const vehicle = pick([seat.player.body.depth > 1 ? 'car' : 'boat', 'car', 'car', 'submarine', null] as const, roll);
  sitIn(table, seat, vehicle, roll * (vehicle === 'boat' ? 0.1 : 0.4));
}

/** From the surface, so that the game's signs for a seated ped are all that tells of the water. */
function driveIn(table: Table, first: Seat, roll: number): void {
  const isFit = ({ state, player, isSpawning, isDown }: Seat): boolean =>
    Boolean(state.oxygen) && !player.body.submerged && !player.body.vehicle && !isSpawning && !isDown;
  const seat = [first, ...table.seats].find(isFit);
  if (!seat) return;
  seat.place('sea');
  sitIn(table, seat, 'car', 20 + roll / 5);
}

/** Out of the sea, or a few steps inland. The lake's shore is too far. */
export function goAshore({ player: { body } }: Seat): void {
  const [x, y] = body.position;
  body.swimTo(0);
  if (x < 1000) body.moveTo([Math.max(x, 0) + 12, y, 0], 3);
}

/** A few steps or strokes, along the line on which each person stays. */
function stroll(_table: Table, { player: { body } }: Seat, roll: number): void {
  const [x, y] = body.position;
  body.moveTo([x + (roll % 2 ? 7 : -7), y, 0], pick([1, 1.5, 3], roll));
}

/** Once in a while deep enough for the pressure to hurt. */
function depthFor(roll: number): number {
  return roll === 99 ? 160 : pick([0.6, 2, 10, 20, 30, 45, 100], roll);
}

export const ACTIONS = {
  suitUp: [30, 'server', suitUp],
  dive: [
    24,
    'game',
    (_table, seat, roll) => {
      if (seat.player.body.vehicle === 'boat' || seat.isDown) return;
      if (!seat.player.body.inWater) seat.place('sea');
      seat.player.body.swimTo(seat.state.worn ? depthFor(roll) : pick([0, 0, 0, 3], roll));
    },
  ],
  surface: [6, 'game', (_table, { player }) => player.body.swimTo(0)],
  stroll: [8, 'game', stroll],
  goAshore: [4, 'game', (_table, seat) => goAshore(seat)],
  torch: [2, 'game', (_table, { player }) => player.press(player.game.bindings.get('divelight')?.key ?? '')],
  draw: [2, 'game', (_table, { player }, roll) => Object.assign(player, { armed: roll < 50 })],
  useGear: [2, 'game', useGear],
  takeOff: [0.7, 'game', (_table, { player }) => player.command('diveoff')],
  useTank: [6, 'game', (table, seat, roll) => use(seat, pick(table.tanksIn(seat.player.inventory), roll), roll)],
  useCartridge: [5, 'game', (_table, seat, roll) => use(seat, 'diving_fill', roll)],
  useStation: [
    3,
    'game',
    (_table, seat, roll) => {
      if (roll < 85) seat.place('shore');
      seat.choice = roll;
      seat.player.screen.selectZone();
    },
  ],
  cancel: [2, 'game', (_table, { player }) => player.press('X')],
  ride: [3, 'game', ride],
  driveIn: [2, 'server', driveIn],
  rescue: [17, 'server', rescue],
  shareKey: [3, 'game', (_table, { player }) => player.press('G')],
  changeClothes: [1.5, 'game', (_table, seat, roll) => changeClothes(seat, roll)],

  give: [2, 'game', give],
  drag: [
    5,
    'game',
    (table, seat, roll) => {
      const item = someItem(table, seat, roll);
      if (item && roll % 4 === 0) seat.player.drag(item, table.stash);
      else if (item) seat.player.drag(item, seat.player.inventory, 1 + (roll % 9));
    },
  ],
  takeFromStash: [
    3,
    'game',
    ({ stash }, { player }, roll) => {
      const item = pick(stash.items(), roll);
      if (item) player.drag(item, player.inventory, roll % 2 ? 1 + (roll % 5) : player.inventory.emptySlot(), stash);
    },
  ],

  changeJob: [5, 'server', changeJob],
  lend: [5, 'server', borrow],
  endLoan: [2, 'server', (table, { player }) => table.call('endLoan', player.id)],
  equip: [1, 'server', (table, { player }) => table.call('equipGear', player.id, { tank: 'diving_tank_large' })],
  remove: [0.5, 'server', (table, { player }) => table.call('removeGear', player.id)],
  // Like a script's, not in a stall: see "What is not checked" in docs/testing.md.
  staffRemove: [
    0.7,
    'server',
    (table, { player }, roll) =>
      player.frozen || player.command(`divegear remove ${pick(table.seats, roll).player.id}`),
  ],
  refill: [0.5, 'server', (table, { player }, roll) => table.call('refillTank', player.id, 1 + (roll % 6))],
  setOxygen: [
    1.5,
    'server',
    (table, { player }, roll) => table.call('setOxygen', player.id, roll < 15 ? 0 : roll * 0.4),
  ],
  setModifier: [
    1.5,
    'server',
    (table, seat, roll) => {
      const modifier = pick([0.5, 1, 2], roll);
      const label = roll < 50 ? 'Cold water' : null;
      table.shape(seat, { modifier, label }, 'setDrainModifier', 'cold', modifier, label);
    },
  ],
  setBell: [
    2.5,
    'server',
    (table, seat, roll) => {
      const isInBell = !seat.terms.isInBell;
      table.shape(seat, { isInBell }, 'setDrainModifier', 'bell', isInBell ? 0 : null);
      if (isInBell && roll < 30) table.call('setOxygen', seat.player.id, 0);
    },
  ],
  setDepthLimit: [
    1.5,
    'server',
    (table, seat, roll) => {
      const depthLimit = pick([8, 18, 40, null], roll);
      table.shape(seat, { depthLimit }, 'setDepthLimit', 'licence', depthLimit);
    },
  ],
  bank: [
    3,
    'server',
    (table, { player: { inventory } }, roll) =>
      table.change(inventory, 'bank', () => Object.assign(inventory, { bank: pick([0, 1, 5, 200], roll) })),
  ],
} satisfies Record<string, Kind>;
