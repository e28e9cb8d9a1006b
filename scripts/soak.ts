import { parseArgs } from 'node:util';
import { readFolder } from '../sim/node/folder';
import { describeFailure, run, shrink } from '../sim/soak/run';
import { buildResource, ROOT } from './resource';

const { values } = parseArgs({
  options: {
    hours: { type: 'string', default: '20' },
    seed: { type: 'string', default: String(Date.now() % 1e9) },
    only: { type: 'string' },
    folder: { type: 'string' },
  },
});
const [hours, firstSeed] = [Number(values.hours), Number(values.seed)];
// PowerShell hands 1,2,3 over with spaces.
const only = values.only
  ?.split(/[, ]/)
  .filter((index) => index !== 'none')
  .map(Number);
if (!(hours > 0) || ![firstSeed, ...(only ?? [])].every(Number.isInteger)) {
  console.error(
    'Usage: npm run soak -- [--hours <diver-hours>] [--seed <first seed>] [--only <steps>] [--folder <built resource>]',
  );
  process.exit(2);
}

if (!values.folder) await buildResource();
const folder = await readFolder(values.folder ?? ROOT);
let [seed, worn, submerged] = [firstSeed, 0, 0];
const progress = (): string =>
  `seeds ${firstSeed} to ${seed - 1}: ${worn.toFixed(1)} diver-hours in gear, ${submerged.toFixed(1)} of them under water`;

do {
  const { violation, wornSeconds, submergedSeconds } = run(folder, seed, only);
  if (violation) {
    console.error(`Seed ${seed} broke "${violation.rule}".${only ? '' : ' Shrinking...'}`);
    console.error(describeFailure(folder, seed, only ?? shrink(folder, seed, violation.rule)));
    process.exit(1);
  }
  seed++;
  worn += wornSeconds / 3600;
  submerged += submergedSeconds / 3600;
  if ((seed - firstSeed) % 50 === 0) console.log(progress());
} while (worn < hours && !only);
console.log(`Clean. ${progress()}.`);
