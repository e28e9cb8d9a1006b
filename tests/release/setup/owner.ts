import { readFileSync } from 'node:fs';
import { newLua } from '../../../sim/node/lua';
import * as h from '../../support/helpers';

/** What an owner does on the page, by one kind of hands. */
export function ownerOf(page, hands) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const press = (name) => hands.press(button(name));
  const dialog = page.getByRole('dialog');

  async function openTank(name) {
    const card = page.getByTestId(`tank-${name}`);
    await hands.press(card.locator('summary').first());
    return card;
  }

  async function addTank(kind, label) {
    await press('Add a tank');
    await hands.tick(dialog.getByLabel(kind));
    if (label) await hands.type(dialog.getByLabel('Name that players see'), label);
    await press('Add');
  }

  async function addStation(position, price) {
    await press('Add a station');
    await hands.type(dialog.getByLabel('Position'), position);
    await hands.type(dialog.getByLabel('Price per minute'), price);
    await press('Add');
  }

  async function handOver() {
    await press('3. Save and install');
    const [download] = await Promise.all([page.waitForEvent('download'), press('Save config.jsonc')]);
    const pasted = async (name) => {
      const [box] = await page.getByRole('textbox', { name }).all();
      return box ? box.inputValue() : '';
    };
    return {
      fileName: download.suggestedFilename(),
      config: readFileSync(await download.path(), 'utf8'),
      items: await pasted('items.lua'),
      serverLines: await pasted('server.cfg'),
      steps: await page.locator('ol').innerText(),
    };
  }

  return { ...hands, button, press, openTank, addTank, addStation, handOver };
}

const STOCK_ITEMS = {
  qbox: { diving_gear: "{ label = 'Diving Gear', weight = 30000 }", diving_fill: "{ label = 'Diving Tube' }" },
  qb: {
    diving_gear: "{ label = 'Diving Gear', unique = true, useable = true }",
    diving_fill: "{ label = 'Diving Tube', unique = true, useable = true }",
  },
  esx: {},
};

/** A stock server on which an owner has followed each hand-over in turn, and nothing else. */
export async function serverFrom(framework, ...handOvers) {
  const { config, serverLines } = handOvers.at(-1);
  const searched = handOvers.flatMap(({ steps }) => steps.match(/search it for [^.]*/)?.[0].match(/\w+/g) ?? []);
  const stock = Object.entries(STOCK_ITEMS[framework]).filter(([name]) => !searched.includes(name));
  const entries = [...handOvers.map(({ items }) => items), ...stock.map(([name, item]) => `['${name}'] = ${item},`)];
  const defined = (await newLua()).doStringSync(`return {\n${entries.join('\n')}\n}`);
  const world = h.newWorld({ framework, config }, { ...h.folder, items: defined, qbItems: defined });
  if (!serverLines.includes('ensure d4rk_divegear\n')) world.stop('d4rk_divegear');
  world.staff.execute(serverLines);
  world.run(4);
  return world;
}
