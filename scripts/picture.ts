import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { PLACES } from '../sim/body';
import { readFolder } from '../sim/node/folder';
import { nodeHost } from '../sim/node/host';
import { World } from '../sim/world';
import type { Gauge } from '../src-shared/hud';
import { ROOT } from './bundle';
import { launchChromium } from './chromium';
import { BUILT_HUD, openHud } from './hud-page';
import { buildResource, SETUP_PAGE } from './resource';

// Makes the README's picture: moments of one simulated dive, shown by the built HUD, and the setup page.

const SCREEN = { width: 3840, height: 2160 };
const FONT = join(BUILT_HUD, 'barlow-semi-condensed-latin-600-normal.woff');
const GAUGE_CORNER = { x: SCREEN.width - 880, y: SCREEN.height - 680, width: 880, height: 680 };

await buildResource();
const world = new World(nodeHost, await readFolder(ROOT), {
  config: JSON.stringify({ tooDeepDepth: 50, tooDeepDecayFactor: 2 }),
});
const player = world.join('diver');
const { body, page } = player;
const buddy = world.join('buddy');
for (const item of ['diving_gear', 'diving_tank_medium', 'diving_tank_small']) player.inventory.add(item);
body.teleport(PLACES.sea);
player.board(world.crafts.add(body.position, { drift: [-0.5, 0.9] }));

function swim(...legs: [depth: number, seconds: number][]): object {
  for (const [depth, seconds] of legs) {
    body.swimTo(depth, Math.abs(depth - body.depth) / seconds);
    world.run(seconds);
  }
  return { setup: page.messages.find((message) => message.setup)?.setup, ...page.latest };
}

world.run(2);
player.use('diving_tank_medium');
world.run(7);
body.leaveVehicle();
player.press('J');
const diving = swim([12, 20], [14, 25], [18.4, 15]);

swim([27, 30], [25, 25], [31, 20]);
buddy.body.teleport([body.position[0] + 2, body.position[1], body.position[2]]);
world.run(2);
player.press('G');
const sharing = swim([31, 8]);
// The buddy's part is over, and the diver stays down too long.
buddy.body.teleport(PLACES.shore);
swim([36, 30], [34, 25], [43, 30]);
while ((page.latest?.gauge as Gauge | null)?.breathSeconds === null) world.run(0.5);
swim([43, 3]);

player.use('diving_tank_small');
const surfaced = swim([43, 6], [18, 17], [12, 10], [5, 8], [5, 8], [0, 4], [0, 3]);

const browser = await launchChromium();

async function tileOf(caption: string, moment: object): Promise<string> {
  const hud = await openHud(browser, BUILT_HUD, { viewport: SCREEN });
  // Or the pulse would be caught at a different point each time.
  await hud.page.emulateMedia({ reducedMotion: 'reduce' });
  await hud.post(moment);
  await hud.settle();
  return figureOf(caption, await hud.page.screenshot({ clip: GAUGE_CORNER, omitBackground: true }));
}

function figureOf(caption: string, png: Buffer): string {
  return `<figure><img src="data:image/png;base64,${png.toString('base64')}"><figcaption>${caption}</figcaption></figure>`;
}

async function passInPool(tab: Page): Promise<void> {
  const before = await tab.getByTestId('clock').innerText();
  await tab.getByRole('button', { name: '+5 s' }).click();
  await tab.getByTestId('clock').filter({ hasNotText: before }).waitFor();
}

async function setupTile(): Promise<string> {
  const tab = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const click = (name: string): Promise<void> => tab.getByRole('button', { name, exact: true }).click();
  await tab.goto(pathToFileURL(SETUP_PAGE).href);
  await tab.getByText('Start anew').click();
  await click('Pause');
  await tab.getByLabel('ESX', { exact: true }).check();
  await click('Next: settings');
  await click('Add a tank');
  await tab.getByLabel('A tank for police').check();
  await click('Add');
  await click('Try it');
  await passInPool(tab);
  await tab.keyboard.press('2');
  await passInPool(tab);
  await passInPool(tab);
  await tab.keyboard.press('j');
  await tab.keyboard.down('s');
  await passInPool(tab);
  await tab.keyboard.up('s');
  await passInPool(tab);
  await tab.frameLocator('iframe[title="HUD"]').getByTestId('gauge').waitFor();
  return figureOf('An owner sets it up, and tries it, in a browser', await tab.screenshot());
}

const tiles = [
  await tileOf('Time left, and the way back', diving),
  await setupTile(),
  await tileOf('Oxygen for a buddy', sharing),
  await tileOf('Back at the surface', surfaced),
];
const sheet = await browser.newPage({ viewport: { width: 1600, height: 860 } });
await sheet.setContent(`<style>
  @font-face { font-family: hud; src: url(data:font/woff;base64,${readFileSync(FONT, 'base64')}); }
  body { display: grid; grid-template-columns: 340px 1fr; gap: 0 20px; margin: 0; padding: 0 30px 14px 14px; height: 846px;
    background: linear-gradient(180deg, #3fb6c9, #11658f 35%, #031726) fixed; color: white; font: 23px hud; }
  figure { margin: 0; text-align: center; }
  img { display: block; width: 330px; margin: auto; }
  figcaption { margin-top: -8px; }
  figure:nth-child(2) { grid-row: span 3; align-self: center; }
  figure:nth-child(2) img { width: 100%; margin: 14px 0 22px; border-radius: 10px; }
</style>${tiles.join('')}`);
await sheet.evaluate('document.fonts.ready');
await sheet.screenshot({ path: join(ROOT, 'docs/hud.png') });
await browser.close();
