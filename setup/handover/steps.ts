import type { ResourceFolder } from '../../sim/host';
import { DEFAULT_TANKS } from '../../src-shared/schema/defaults';
import type { Settings } from '../../src-shared/settings';
import type { OldResource } from '../presets';
import { type Answers, FRAMEWORKS } from '../servers';
import { type Item, luaEntries } from './items';

// All that the owner must do on their server, in order.

export interface Step {
  words: string;
  paste?: { into: string; text: string };
  /** What the owner will see. */
  sample?: string;
  /** It has the button that saves config.jsonc. */
  saves?: true;
}

export interface Plan {
  answers: Answers;
  /** The resource is on the server, with this inventory. */
  isRunning: boolean;
  oldResource: OldResource | undefined;
  settings: Settings;
  /** Those that the server lacks. */
  items: Item[];
  folder: ResourceFolder;
}

const IN_STOCK_QBCORE = ['diving_gear', 'diving_fill'];

function listOf(items: Item[]): string {
  return new Intl.ListFormat('en-GB').format(items.map(({ name }) => name));
}

/** Of two entries with one name Lua takes the later, which would be the old one. */
function deleteStep(file: string, items: Item[], { answers }: Plan): Step {
  // Only our own tanks are sure to be new to the inventory.
  const old = items.filter(({ name }) => answers.before === 'installed' || !Object.hasOwn(DEFAULT_TANKS, name));
  const [first] = old;
  if (!first) return { words: `Open ${file}.` };
  return {
    words: `Open ${file}, and search it for ${listOf(old)}. If you find one, delete all of its lines. One item looks like this, or is all on one line:`,
    sample: `['${first.name}'] = {\n    label = …\n    …\n},`,
  };
}

function itemSteps(plan: Plan): Step[] {
  const { answers, folder } = plan;
  const { inventory } = answers;
  const isQb = inventory === 'qb-inventory';
  const items = plan.items.filter(({ name }) => !(isQb && IN_STOCK_QBCORE.includes(name)));
  if (inventory === 'none' || items.length === 0) return [];
  if (inventory === 'another') {
    return [
      {
        words: `Define these items in your inventory: ${listOf(items)}. Each must be usable, and must not stack. Pictures are in d4rk_divegear/images.`,
      },
    ];
  }
  const file = isQb ? 'qb-core/shared/items.lua' : 'ox_inventory/data/items.lua';
  const where = isQb ? 'the line near the top that ends in "Items = {"' : 'the line near the top that says "return {"';
  const warning = isQb ? ' Never take an item out again: QBCore would delete it from every player.' : '';
  const pictures = isQb ? 'qb-inventory/html/images' : 'ox_inventory/web/images';
  return [
    deleteStep(file, items, plan),
    {
      words: `Paste this just below ${where}, and save the file.${warning}`,
      paste: { into: file, text: luaEntries(items, inventory, folder) },
    },
    { words: `Copy the pictures in d4rk_divegear/images into ${pictures}, over any of the same name.` },
  ];
}

function serverSteps({ answers, settings }: Plan): Step[] {
  const hasBridge = settings.inventory === 'divegear_bridge';
  const lines = [
    ...(hasBridge ? ['ensure divegear_bridge'] : []),
    'ensure d4rk_divegear',
    ...FRAMEWORKS[answers.framework].staffLines,
  ];
  const bridge =
    'Install ox_lib and community_bridge, and copy the folder d4rk_divegear/examples/divegear_bridge into resources.';
  const lead =
    answers.before === 'installed'
      ? 'If server.cfg lacks any of these lines, paste them at its end.'
      : 'Paste this at the end of server.cfg.';
  return [
    ...(hasBridge ? [{ words: bridge }] : []),
    {
      words: `${lead} It starts the resource, and lets your staff use /divegear.`,
      paste: { into: 'server.cfg', text: `${lines.join('\n')}\n` },
    },
  ];
}

function lastSteps({ answers, isRunning, settings, items }: Plan): Step[] {
  const isQuick = isRunning && items.length === 0;
  const restart = isQuick ? 'Type restart d4rk_divegear in the server console.' : 'Restart the whole server.';
  // The last is one of the owner's own, if they have any.
  const tank = items.findLast(({ name }) => name !== settings.gearItem && name !== settings.cartridgeItem)?.name;
  const gives = [settings.gearItem, tank].flatMap((name) => (name ? `/giveitem <your id> ${name} 1` : []));
  const dive =
    answers.inventory === 'none'
      ? 'In the game, type /dive.'
      : `In the game, type ${gives.join(' and ')}. Use the tank, and dive. Hand out the other items in the same way. To sell them, see "A shop" in docs/settings.md.`;
  return [
    { words: `${restart} After three seconds the console says "Ready to dive", or names each problem with its fix.` },
    ...(isQuick ? [] : [{ words: dive }]),
  ];
}

export function stepsOf(plan: Plan): Step[] {
  const isNew = plan.answers.before !== 'installed';
  const needsTarget = plan.settings.refillStations.length > 0 && !['qbox', 'qb'].includes(plan.answers.framework);
  return [
    ...(plan.oldResource?.steps ?? []).map((words) => ({ words })),
    ...(isNew ? [{ words: "Put the unzipped folder d4rk_divegear into your server's folder resources." }] : []),
    {
      words:
        "Save your settings. Move the file from your downloads into the server's folder d4rk_divegear, over any old " +
        'one. Its name must be exactly config.jsonc, without a (1).',
      saves: true,
    },
    ...itemSteps(plan),
    ...(needsTarget ? [{ words: 'Install ox_target, if you do not have it. Players use stations through it.' }] : []),
    ...serverSteps(plan),
    ...lastSteps(plan),
  ];
}
