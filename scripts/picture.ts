import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PLACES } from '../sim/body';
import { readFolder } from '../sim/node/folder';
import { nodeHost } from '../sim/node/host';
import { World } from '../sim/world';
import type { Gauge } from '../src-shared/hud';
import { ROOT } from './bundle';
import { launchChromium } from './chromium';
import { BUILT_HUD, openHud } from './hud-page';
import { buildResource } from './resource';

// Makes the README's picture: moments of one simulated dive, shown by the built HUD.

const SCREEN = { width: 3840, height: 2160 };
const FONT = join(BUILT_HUD, 'barlow-semi-condensed-latin-600-normal.woff');
const GAUGE_CORNER = { x: SCREEN.width - 880, y: SCREEN.height - 600, width: 880, height: 600 };
const PANEL_SIDE = { x: 100, y: 530, width: 1080, height: 1100 };

await buildResource();
const world = new World(nodeHost, await readFolder(ROOT), {
  config: JSON.stringify({ tooDeepDepth: 50, tooDeepDecayFactor: 2 }),
});
const player = world.join('diver');
const { body, page } = player;
const buddy = world.join('buddy');
for (const item of ['diving_gear', 'diving_tank_medium', 'diving_tank_small']) player.inventory.add(item);
body.teleport(PLACES.sea);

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
const lastBreath = swim([43, 3]);

player.use('diving_tank_small');
const surfaced = swim([43, 6], [18, 17], [12, 10], [5, 8], [5, 8], [0, 4], [0, 3]);
player.command('divesettings');
const settings = swim([0, 1]);

const browser = await launchChromium();

async function tileOf(caption: string, moment: object): Promise<string> {
  const hud = await openHud(browser, BUILT_HUD, { viewport: SCREEN });
  // Or the pulse would be caught at a different point each time.
  await hud.page.emulateMedia({ reducedMotion: 'reduce' });
  await hud.post(moment);
  await hud.settle();
  const isPanel = 'panel' in moment;
  const png = await hud.page.screenshot({ clip: isPanel ? PANEL_SIDE : GAUGE_CORNER, omitBackground: true });
  const image = `<img src="data:image/png;base64,${png.toString('base64')}">`;
  return `<figure class="${isPanel ? 'tall' : ''}">${image}<figcaption>${caption}</figcaption></figure>`;
}

const tiles = [
  await tileOf('Time left at this depth', diving),
  await tileOf('Oxygen for a buddy', sharing),
  await tileOf('Each player sets it up', settings),
  await tileOf('Ten seconds to reach a spare', lastBreath),
  await tileOf('Back at the surface', surfaced),
];
const sheet = await browser.newPage({ viewport: { width: 1600, height: 800 } });
await sheet.setContent(`<style>
  @font-face { font-family: hud; src: url(data:font/woff;base64,${readFileSync(FONT, 'base64')}); }
  body { display: grid; grid-template-columns: 520px 520px 1fr; margin: 0; padding: 20px 30px 0; height: 760px;
    background: linear-gradient(180deg, #3fb6c9, #11658f 35%, #031726) fixed; color: white; font: 26px hud; }
  figure { margin: 0; text-align: center; }
  img { display: block; width: 500px; margin: auto; }
  figcaption { margin-top: -8px; }
  .tall { grid-row: span 2; align-self: center; }
  .tall img { width: 480px; }
</style>${tiles.join('')}`);
await sheet.evaluate('document.fonts.ready');
await sheet.screenshot({ path: join(ROOT, 'docs/hud.png') });
await browser.close();
