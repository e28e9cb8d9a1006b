import { parseArgs } from 'node:util';
import { readFolder } from '../sim/node/folder';
import { type Outcome, run } from '../sim/soak/run';
import { describeFailure, shrink } from '../sim/soak/shrink';
import { FRAMEWORKS, type InventoryName } from '../sim/soak/table';
import { ROOT } from './bundle';
import { buildResource } from './resource';

const { values } = parseArgs({
  options: {
    hours: { type: 'string', default: '20' },
    inventory: { type: 'string', default: 'ox_inventory' },
    seed: { type: 'string', default: String(Date.now() % 1e9) },
    only: { type: 'string' },
    folder: { type: 'string' },
  },
});
const [hours, firstSeed, inventory] = [Number(values.hours), Number(values.seed), values.inventory as InventoryName];
// PowerShell hands 1,2,3 over with spaces.
const only = values.only
  ?.split(/[, ]/)
  .filter((index) => index !== 'none')
  .map(Number);
if (!(hours > 0) || ![firstSeed, ...(only ?? [])].every(Number.isInteger) || !Object.hasOwn(FRAMEWORKS, inventory)) {
  console.error(
    `Usage: npm run soak -- [--hours <diver-hours>] [--inventory ${Object.keys(FRAMEWORKS).join('|')}] ` +
      '[--seed <first seed>] [--only <steps>] [--folder <built resource>]',
  );
  process.exit(2);
}

if (!values.folder) await buildResource();
const folder = await readFolder(values.folder ?? ROOT);
const total: Outcome['seconds'] = { worn: 0, submerged: 0, lent: 0, sharing: 0 };
const startMs = performance.now();
let seed = firstSeed;

function progress(): string {
  const [worn, submerged, lent, sharing] = Object.values(total).map((seconds) => (seconds / 3600).toFixed(1));
  const minutes = ((performance.now() - startMs) / 60_000).toFixed(1);
  return (
    `${inventory}, seeds ${firstSeed} to ${seed - 1}: ${worn} diver-hours in gear, of them ${submerged} under ` +
    `water, ${lent} lent and ${sharing} sharing, in ${minutes} minutes`
  );
}

do {
  const setup = { folder, inventory, seed };
  const { violation, seconds } = run(setup, only);
  if (violation) {
    console.error(`Seed ${seed} broke "${violation.rule}".${only ? '' : ' Shrinking...'}`);
    console.error(describeFailure(setup, only ?? shrink(setup)));
    process.exit(1);
  }
  seed++;
  for (const key of Object.keys(total) as (keyof typeof total)[]) total[key] += seconds[key];
  if ((seed - firstSeed) % 50 === 0) console.log(progress());
} while (total.worn < hours * 3600 && !only);
console.log(`Clean. ${progress()}.`);
