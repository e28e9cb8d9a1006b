import { type Settings, tankKind } from '../src-shared/settings';
import { readResourceFile } from './bridge/files';
import { getDefinition } from './bridge/inventory';
import { CARTRIDGE_ITEM, GEAR_ITEM } from './rules/tank';

const NEEDED = ['ox_lib', 'ox_inventory'];
const REPLACED = 'qbx_divegear';
/** Gives resources that come later in server.cfg time to start. */
const CHECK_DELAY_MS = 3000;

function isStarted(resource: string): boolean {
  return GetResourceState(resource) === 'started';
}

/** The item's entry in the file that we ship; an owner's own tank borrows that of the medium one. */
function definitionToPaste(name: string): string {
  const entries = readResourceFile('items_for_ox_inventory.lua')?.match(/ *\['\w+'\] = \{[^}]*\},/g) ?? [];
  const entryOf = (item: string): string | undefined => entries.find((entry) => entry.includes(`['${item}']`));
  return entryOf(name) ?? entryOf('diving_tank_medium')?.replace(/diving_tank_medium|Medium Tank/g, name) ?? '';
}

function itemProblems(name: string, settings: Settings): string[] {
  const item = getDefinition(name);
  const kind = tankKind(settings, name);
  if (!item) {
    const orRemove = kind && name !== GEAR_ITEM ? `, or set "tanks": { "${name}": false } in config.jsonc` : '';
    return [
      `The item ${name} is missing. Paste this into ox_inventory/data/items.lua${orRemove}:\n${definitionToPaste(name)}`,
    ];
  }
  const found: [isWrong: unknown, fix: string][] = [
    [kind && !kind.includesGear && item.stack, 'stacks, but each tank has its own oxygen. Set stack = false'],
    [
      typeof item.consume === 'number' || item.server?.export,
      'has consume or an export, so ox_inventory uses it up or refuses it when empty. Remove consume, ' +
        'server.export, client.export, client.usetime and client.status',
    ],
    [item.decay || item.degrade, 'has decay or degrade, so ox_inventory can delete it. Remove both'],
  ];
  return found.flatMap(([isWrong, fix]) =>
    isWrong ? [`The item ${name} ${fix} in ox_inventory/data/items.lua.`] : [],
  );
}

/** Each problem comes with its fix. */
export function findProblems(settings: Settings): string[] {
  const problems = NEEDED.filter((resource) => !isStarted(resource)).map(
    (resource) => `${resource} is not running, so nobody can put gear on. Add "ensure ${resource}" to server.cfg.`,
  );
  if (GetCurrentResourceName() !== REPLACED && GetResourceState(REPLACED) !== 'missing') {
    problems.push(
      `${REPLACED} is still installed. Remove its folder and restart the whole server: even when it is stopped, ` +
        'the callback that it left behind can swallow item use.',
    );
  }
  if (settings.refillStations.length > 0 && !isStarted('ox_target')) {
    problems.push('ox_target is not running, so refill stations cannot be used. Add "ensure ox_target" to server.cfg.');
  }
  if (!isStarted('ox_inventory')) return problems;
  const items = new Set([GEAR_ITEM, CARTRIDGE_ITEM, ...Object.keys(settings.tanks)]);
  return [...problems, ...[...items].flatMap((name) => itemProblems(name, settings))];
}

/** Checks the installation at the start, and again when ox_inventory or ox_lib comes back. */
export function watchInstallation(settings: Settings): void {
  let timer: CitizenTimer | undefined;
  function checkSoon(): void {
    if (timer) clearTimeout(timer);
    timer = setTimeout(() => {
      const problems = findProblems(settings);
      for (const problem of problems) console.warn(problem);
      if (problems.length > 0) return;
      console.log(
        `Ready to dive. Tanks: ${Object.keys(settings.tanks).length}, refill stations: ${settings.refillStations.length}.`,
      );
    }, CHECK_DELAY_MS);
  }

  checkSoon();
  on('onResourceStart', (resource: string) => {
    if (NEEDED.includes(resource)) checkSoon();
  });
  on('onResourceStop', (resource: string) => {
    if (NEEDED.includes(resource)) console.warn(`${resource} stopped. Divers keep their gear; nobody can put any on.`);
  });
}
