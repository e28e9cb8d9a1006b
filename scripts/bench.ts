import { cpus } from 'node:os';
import { json } from 'node:stream/consumers';
import { getHeapSnapshot } from 'node:v8';
import { PLACES } from '../sim/body';
import { readFolder } from '../sim/node/folder';
import { nodeHost } from '../sim/node/host';
import type { Player } from '../sim/player';
import { ROOT } from './bundle';
import { launchChromium } from './chromium';
import {
  type Bench,
  bystanderCost,
  type ClientState,
  type Cost,
  clientCost,
  crowd,
  crowdCost,
  restoreWork,
  serverCost,
  sharingCost,
  worldFor,
} from './costs';
import { logCost } from './log-cost';
import { PAGE_STATES, pageFrames } from './page-cost';
import { buildResource } from './resource';
import { HARD_TEXTS, parseMs } from './settings-cost';

/** Calls / wake-ups a second with no gear, on land and diving. docs/cost.md has their method. */
const PEERS = [
  ['qbx_divegear', '0 / 0', '61 / 61', '481 / 61'],
  ['qb-diving', '0 / 61', '122 / 62', '722 / 62'],
  ['popcornrp-divegear', '0 / 0', '181 / 61', '122 / 61'],
  ['esx_scuba (no gauge or props)', '17 / 3', '16 / 3', '16 / 3'],
];

type Alone = [nobody: Cost, land: Cost, diving: Cost, descending: Cost, beam: Cost];

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

await buildResource();
const folder = await readFolder(ROOT);
const host = { ...nodeHost, stopwatch: () => performance.now() };
const ox: Bench = { host, folder, framework: 'qbox' };
const qb: Bench = { ...ox, framework: 'qb' };

function row(...cells: (string | number)[]): void {
  console.log(
    cells
      .map((cell, index) => String(cell).padEnd(index === 0 ? 50 : 14))
      .join('')
      .trimEnd(),
  );
}

function pair({ calls, wakeUps }: Cost): string {
  return `${calls.toFixed(1)} / ${wakeUps.toFixed(1)}`;
}

function costRow(label: string, cost: Cost, ...more: (string | number)[]): void {
  row(label, cost.calls.toFixed(1), cost.wakeUps.toFixed(1), cost.scriptMs.toFixed(3), ...more);
}

function clientRows(name: string, bench: Bench, [nobody, land, diving, descending, beam]: Alone): void {
  console.log();
  row(`Client on ${name}, each second`, 'Calls', 'Wake-ups', 'Script ms', 'Props');
  costRow('no diver in scope', nobody);
  costRow('worn, on land', land);
  costRow('diving', diving);
  costRow('descending', descending);
  costRow(`diving, torch on (${((beam.calls - diving.calls) / 60).toFixed(1)} calls a frame)`, beam);
  for (const [count, near] of [
    [30, 30],
    [200, 30],
    [200, 5],
  ] as const) {
    const cost = crowdCost(bench, count, 30, near);
    costRow(`${count} in scope, 30 lit, ${near} of them near`, cost, cost.props);
  }
  const searching = crowdCost(bench, 200, 30, 30, 'out of reach');
  costRow('200 in scope, 30 lit and near, no buddy in reach', searching, searching.props);
  for (const others of ['in reach', 'out of reach'] as const)
    costRow(`100 without gear, ${others}`, crowdCost(bench, 101, 1, 1, others));
  costRow('a bystander beside a diver', bystanderCost(bench));
  costRow('the same with "sharing": false', bystanderCost({ ...bench, settings: { sharing: false } }));
  const sharing = sharingCost(bench);
  costRow('a donor while sharing', sharing.donor);
  costRow('a buddy while sharing', sharing.buddy);
}

/** The live values of the whole process. V8's own code and bookkeeping are left out: they grow as it optimises. */
async function heapKilobytes(): Promise<number> {
  const { snapshot, nodes } = (await json(getHeapSnapshot())) as HeapSnapshot;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    const type = types[0][nodes[at + fields.indexOf('type')] ?? 0] ?? '';
    if (!['code', 'hidden', 'object shape', 'native'].includes(type))
      bytes += nodes[at + fields.indexOf('self_size')] ?? 0;
  }
  return bytes / 1024;
}

/** A dive includes a refill, taking the gear off and putting it on. */
async function heapAfterDives(marks: number[]): Promise<number[]> {
  const world = worldFor({ ...ox, host: nodeHost });
  const [player] = crowd(world, 1, 1) as [Player];
  const sizes: number[] = [];
  for (let dive = 1; dive <= Math.max(...marks); dive++) {
    player.framesPerSecond = 8;
    player.body.teleport(PLACES.sea, 10);
    player.press('J');
    world.run(20);
    player.body.teleport(PLACES.sea);
    player.inventory.add('diving_fill');
    world.run(2);
    for (const item of ['diving_fill', 'diving_gear', 'diving_gear']) {
      if (!player.use(item)) throw new Error(`Dive ${dive} went wrong.`);
      world.run(6);
    }
    // The simulator's own records of what was shown.
    for (const records of [player.notices, player.page.messages]) records.length = 0;
    if (marks.includes(dive)) sizes.push(await heapKilobytes());
  }
  return sizes;
}

console.log(`Counts in the simulator at 60 frames a second, not the game's resmon figures.`);
console.log(`Script time includes the stand-ins for natives: Node ${process.version}, ${cpus()[0]?.model}.\n`);

// First, while the heap holds nothing of the other worlds.
const [early = 0, late = 0] = await heapAfterDives([500, 1500]);

const states: ClientState[] = ['nobody', 'land', 'diving', 'descending', 'beam'];
const [onOx, onQb] = [ox, qb].map((bench) => states.map((state) => clientCost(bench, state))) as [Alone, Alone];
row('Calls / wake-ups a second', 'No gear', 'On land', 'Diving');
row('d4rk_divegear on ox_inventory', ...onOx.slice(0, 3).map(pair));
row('d4rk_divegear on QBCore', ...onQb.slice(0, 3).map(pair));
for (const peer of PEERS) row(...peer);

clientRows('ox_inventory', ox, onOx);
clientRows('QBCore', qb, onQb);

for (const [name, bench] of Object.entries({ ox_inventory: ox, QBCore: qb })) {
  console.log();
  row(`Server on ${name}, each second and diver`, 'Calls', 'Wake-ups', 'Script ms', 'Writes in 15 s');
  costRow('nobody wears gear (in all)', serverCost(bench, 0));
  costRow('one donor and their buddy (in all)', sharingCost(bench).server);
  for (const divers of [200, 2000]) {
    const cost = serverCost(bench, divers);
    const each = {
      ...cost,
      calls: cost.calls / divers,
      wakeUps: cost.wakeUps / divers,
      scriptMs: cost.scriptMs / divers,
    };
    costRow(`${divers} divers`, each, ((15 * cost.writes) / divers).toFixed(2));
  }
}

console.log();
row('The HUD page in Chromium', 'Frames a second');
const browser = await launchChromium();
for (const state of PAGE_STATES) row(state, (await pageFrames(ox, browser, state)).toFixed(1));
await browser.close();

console.log();
row('Restoring, 49 tanks each', 'Blocks of code run for each diver');
for (const divers of [200, 2000]) row(`${divers} divers`, (await restoreWork(ox, divers)).toFixed(0));

console.log();
row('Full dive logs', 'Start: calls', 'and µs, each', 'End: calls', 'and ms', 'Log, KB');
for (const characters of [1000, 10_000]) {
  const { start, diveEnd, logBytes } = logCost(ox, characters);
  const atStart = [start.calls.toFixed(2), (1000 * start.scriptMs).toFixed(0)];
  row(`${characters} characters`, ...atStart, diveEnd.calls, diveEnd.scriptMs.toFixed(1), (logBytes / 1000).toFixed(0));
}

console.log();
row('Parsing or refusing settings, ms', '25 KB', '250 KB');
for (const [name, make] of Object.entries(HARD_TEXTS))
  row(name, ...[25_000, 250_000].map((size) => parseMs(make(size)).toFixed(1)));

console.log();
row('Client bundle', `${(Buffer.byteLength(folder.files['dist/client.js'] ?? '') / 1024).toFixed(1)} KB`);

row('Heap after 500 dives, and 1,000 more', `${early.toFixed(0)} KB`, `${late.toFixed(0)} KB`);
