import type { Settings } from '../../src-shared/settings';
import { asChange } from '../bridge/change';
import { isInstalled, ownName } from '../bridge/platform';
import { findUiProblems } from '../bridge/ui';
import type { Server } from '../players/record';
import { CARTRIDGE_ITEM, GEAR_ITEM } from '../rules/tank';
import { CONFIG_FILE, type Config } from '../settings/config';
import type { Loaded } from './load';

const REPLACED = 'qbx_divegear';
/** Gives resources that come later in server.cfg time to start. */
const CHECK_DELAY_MS = 3000;
/** The weight that marks the stock diving_gear, which came without any tank item. */
const STOCK_GEAR_GRAMS = 30_000;
const GEAR_AS_TANK =
  `Players who own only ${GEAR_ITEM} cannot dive until they buy a tank. To let them, put ` +
  `"tanks": { "${GEAR_ITEM}": { "capacity": 300 } } in ${CONFIG_FILE}; "${GEAR_ITEM}": false there ends this note.`;

export function itemNamesOf({ tanks }: Settings): string[] {
  return [...new Set([GEAR_ITEM, CARTRIDGE_ITEM, ...Object.keys(tanks)])];
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Each problem comes with its fix. */
export function findProblems({ inventory }: Server, { settings, settlesGear }: Config): string[] {
  const problems = [...inventory.findProblems(settings, itemNamesOf(settings)), ...findUiProblems(settings)];
  if (ownName() !== REPLACED && isInstalled(REPLACED)) {
    problems.push(
      `${REPLACED} is still installed. Remove its folder and restart the whole server: even when it is stopped, ` +
        'the callback that it left behind can swallow item use.',
    );
  }
  if (!settlesGear && inventory.getDefinition(GEAR_ITEM)?.weight === STOCK_GEAR_GRAMS) problems.push(GEAR_AS_TANK);
  return problems;
}

function report(server: Server, { config, isLastGood, warningCount }: Loaded): void {
  const { settings, inventory } = server;
  const problems = findProblems(server, config);
  for (const problem of problems) console.warn(problem);
  // The stock definition may have been pasted over, so the line is given to everyone who has not settled it.
  if (inventory.hasItems && !config.settlesGear && !problems.includes(GEAR_AS_TANK)) console.log(GEAR_AS_TANK);

  const counts = `Tanks: ${Object.keys(settings.tanks).length}, refill stations: ${settings.refillStations.length}`;
  const count = problems.length + warningCount;
  if (isLastGood)
    console.error(`Running on the last good settings: ${CONFIG_FILE} has an error, named above. ${counts}.`);
  else if (count > 0)
    console.warn(`Started on ${inventory.name} with ${countOf(count, 'warning')}, named above. ${counts}.`);
  else console.log(`Ready to dive. ${counts}, on ${inventory.name}.`);
}

/** Checks the installation at the start, and again when the inventory comes back. */
export function watchInstallation(server: Server, loaded: Loaded): void {
  const { resources } = server.inventory;
  let timer: CitizenTimer | undefined;
  function checkSoon(): void {
    if (timer) clearTimeout(timer);
    timer = setTimeout(
      asChange(() => report(server, loaded)),
      CHECK_DELAY_MS,
    );
  }

  checkSoon();
  on('onResourceStart', (resource: string) => {
    if (resources.includes(resource)) checkSoon();
  });
  on('onResourceStop', (resource: string) => {
    if (resources.includes(resource))
      console.warn(`${resource} stopped. Divers keep their gear; nobody can put any on.`);
  });
}
