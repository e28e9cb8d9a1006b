import { join } from 'node:path';
import { PLACES } from '../sim/body';
import { readFolder } from '../sim/node/folder';
import { nodeHost } from '../sim/node/host';
import { World } from '../sim/world';
import type { Gauge } from '../src-shared/hud';
import { BUILT_HUD, openHud } from '../tests/release/hud/page';
import { ROOT } from './bundle';
import { launchChromium } from './chromium';
import { buildResource } from './resource';

// Makes the README's picture: four moments of one simulated dive, shown by the built HUD.

const WATERS = ['#3fb6c9, #0d6f93', '#11658f, #07304f', '#0b4a6e, #031726', '#9fe3e6, #2aa3bd'];
const CLIP = { x: 1920 - 440, y: 1080 - 310, width: 440, height: 310 };
const TILE = { width: 528, height: 372 };

await buildResource();
const world = new World(nodeHost, await readFolder(ROOT), { config: null });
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
const surfaced = swim([43, 6], [18, 17], [12, 10], [5, 8], [5, 8], [0, 4], [0, 1]);
const moments = [diving, sharing, lastBreath, surfaced];

const browser = await launchChromium();
const pictures: string[] = [];
for (const [index, moment] of moments.entries()) {
  const hud = await openHud(browser, BUILT_HUD, { viewport: { width: 3840, height: 2160 } });
  // Or the pulse would be caught at a different point each time.
  await hud.page.emulateMedia({ reducedMotion: 'reduce' });
  await hud.post(moment);
  await hud.settle();
  const clip = { x: 2 * CLIP.x, y: 2 * CLIP.y, width: 2 * CLIP.width, height: 2 * CLIP.height };
  const png = (await hud.page.screenshot({ clip, omitBackground: true })).toString('base64');
  pictures.push(
    `<img width="${TILE.width}" style="background: linear-gradient(${WATERS[index]})" src="data:image/png;base64,${png}">`,
  );
}
const sheet = await browser.newPage({ viewport: { ...TILE, width: TILE.width * moments.length } });
await sheet.setContent(`<body style="margin: 0; display: flex">${pictures.join('')}`);
await sheet.screenshot({ path: join(ROOT, 'docs/hud.png') });
await browser.close();
