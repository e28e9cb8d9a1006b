import { findBankProblems } from '../bridge/bank';
import { asChange } from '../bridge/change';
import { findJobProblems } from '../bridge/inventory/known-jobs';
import { isInstalled, ownName } from '../bridge/platform';
import { findUiProblems } from '../bridge/ui';
import type { Server } from '../players/record';
import { itemNamesOf } from '../rules/items';
import { CONFIG_FILE, type Config } from '../settings/config';
import type { Loaded } from './load';

const REPLACED = 'qbx_divegear';
/** Gives resources that come later in server.cfg time to start. */
const CHECK_DELAY_MS = 3000;

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Each problem comes with its fix. */
export function findProblems({ inventory }: Server, { settings }: Config): string[] {
  const problems = [
    ...inventory.findProblems(settings, itemNamesOf(settings)),
    ...findUiProblems(settings),
    ...findBankProblems(settings),
    ...findJobProblems(settings),
  ];
  if (ownName() !== REPLACED && isInstalled(REPLACED)) {
    problems.push(
      `${REPLACED} is still installed. Remove its folder and restart the whole server: even when it is stopped, ` +
        'the callback that it left behind can swallow item use.',
    );
  }
  return problems;
}

function report(server: Server, { config, isLastGood, warningCount }: Loaded): void {
  const { settings, inventory } = server;
  const problems = findProblems(server, config);
  for (const problem of problems) console.warn(problem);

  const counts = `Tanks: ${Object.keys(settings.tanks).length}, refill stations: ${settings.refillStations.length}`;
  const count = problems.length + warningCount;
  if (isLastGood)
    console.error(`Running on the last good settings: ${CONFIG_FILE} has an error, named above. ${counts}.`);
  else if (count > 0)
    console.warn(
      `Started on ${inventory.name} with ${countOf(count, 'warning')}, named above. All else works. ${counts}.`,
    );
  else console.log(`Ready to dive. ${counts}, on ${inventory.name}.`);
}

/** Checks the installation at the start, and again when the inventory comes back. */
export function watchInstallation(server: Server, loaded: Loaded): void {
  // "auto" can still change its mind, so the list is read each time.
  const isNeeded = (resource: string): boolean => server.inventory.resources.includes(resource);
  let timer: CitizenTimer | undefined;
  function checkSoon(): void {
    if (timer) clearTimeout(timer);
    timer = setTimeout(
      asChange(() => report(server, loaded)),
      CHECK_DELAY_MS,
    );
  }

  checkSoon();
  on('onServerResourceStart', (resource: string) => {
    if (isNeeded(resource)) checkSoon();
  });
  on('onResourceStop', (resource: string) => {
    if (isNeeded(resource)) console.warn(`${resource} stopped. Divers keep their gear; nobody can put any on.`);
  });
}
