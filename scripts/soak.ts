import { parseArgs } from 'node:util';
import { readFolder } from '../sim/node/folder';
import { INVENTORIES, type InventoryName } from '../sim/soak/draw';
import { type Outcome, run } from '../sim/soak/run';
import { describeFailure, shrink } from '../sim/soak/shrink';
import type { Setup } from '../sim/soak/table';
import { ROOT } from './bundle';
import { buildResource } from './resource';

const SEEDS_PER_LINE = 100;

type Tally = Outcome['seconds'] & { seeds: number };

const { values } = parseArgs({
  options: {
    minutes: { type: 'string', default: '1' },
    inventory: { type: 'string' },
    seed: { type: 'string', default: String(Date.now() % 1e9) },
    only: { type: 'string' },
    folder: { type: 'string' },
  },
});
const minutes = Number(values.minutes);
const firstSeed = Number(values.seed);
const inventories = INVENTORIES.filter((name) => name === (values.inventory ?? name));
// PowerShell hands 1,2,3 over with spaces.
const only = values.only
  ?.split(/[, ]/)
  .filter((index) => index !== 'none')
  .map(Number);
const areWhole = [firstSeed, ...(only ?? [])].every((number) => Number.isInteger(number) && number >= 0);
if (!(minutes > 0) || !areWhole || inventories.length === 0) {
  console.error(
    `Usage: npm run soak -- [--minutes <budget>] [--inventory ${INVENTORIES.join('|')}] ` +
      '[--seed <first seed>] [--only <steps>] [--folder <built resource>]',
  );
  process.exit(2);
}

if (!values.folder) await buildResource();
const folder = await readFolder(values.folder ?? ROOT);
const tallies = new Map<string, Tally>();
const startMs = performance.now();
let seed = firstSeed;

function minutesSpent(): number {
  return (performance.now() - startMs) / 60_000;
}

function add(name: string, { worn, submerged, sharing }: Outcome['seconds']): void {
  const tally = tallies.get(name) ?? { seeds: 0, worn: 0, submerged: 0, sharing: 0 };
  tally.seeds++;
  tally.worn += worn;
  tally.submerged += submerged;
  tally.sharing += sharing;
  tallies.set(name, tally);
}

function describe(name: string): string {
  const { seeds, worn, submerged, sharing } = tallies.get(name) as Tally;
  const hours = (seconds: number): string => (seconds / 3600).toFixed(1);
  const percent = ((100 * sharing) / (submerged || 1)).toFixed(1);
  return `${name}: ${seeds} seeds, ${hours(worn)} diver-hours in gear, ${hours(submerged)} under water, ${percent} % of that sharing`;
}

do {
  // By the seed alone, so that a seed means the same run wherever the soak began.
  const inventory = inventories[seed % inventories.length] as InventoryName;
  const setup: Setup = { folder, inventory, seed };
  const { violation, seconds } = run(setup, only);
  if (violation) {
    console.error(
      `Seed ${seed} broke "${violation.rule}" at ${violation.atSeconds} s: ${violation.detail}.${only ? '' : ' Shrinking...'}`,
    );
    console.error(describeFailure(setup, only ?? shrink(setup)));
    process.exit(1);
  }
  seed++;
  add(inventory, seconds);
  add('all', seconds);
  if ((seed - firstSeed) % SEEDS_PER_LINE === 0) console.log(describe('all'));
} while (minutesSpent() < minutes && !only);

console.log(`Clean: seeds ${firstSeed} to ${seed - 1}, in ${minutesSpent().toFixed(1)} minutes.`);
for (const name of [...inventories, 'all']) if (tallies.has(name)) console.log(describe(name));
