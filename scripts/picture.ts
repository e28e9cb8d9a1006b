import { join } from 'node:path';
import { PLACES } from '../sim/body';
import { readFolder } from '../sim/node/folder';
import { nodeHost } from '../sim/node/host';
import { World } from '../sim/world';
import { BUILT_HUD, openHud } from '../tests/hud/page';
import { launchChromium } from './chromium';
import { buildResource, ROOT } from './resource';

// Makes the README's picture: three moments of one simulated dive, shown by the built HUD.

const WATERS = ['#3fb6c9, #0d6f93', '#0b4a6e, #031726', '#9fe3e6, #2aa3bd'];
const CLIP = { x: 1920 - 440, y: 1080 - 330, width: 440, height: 330 };

await buildResource();
const world = new World(nodeHost, await readFolder(ROOT), { config: null });
const player = world.join('diver');
const { body, page } = player;
for (const item of ['diving_gear', 'diving_tank_medium']) player.inventory.add(item);
body.teleport(PLACES.sea);

function swim(...legs: [depth: number, seconds: number][]): object {
  for (const [depth, seconds] of legs) {
    body.swimTo(depth, Math.abs(depth - body.depth) / seconds);
    world.run(seconds);
  }
  return { setup: page.messages.find((message) => message.setup)?.setup, ...page.latest };
}

world.run(2);
player.use('diving_gear');
world.run(7);
player.press('J');
const moments = [
  swim([12, 20], [14, 25], [18.4, 15]),
  swim([27, 30], [25, 25], [36, 30], [34, 25], [46, 35], [43, 42]),
  swim([18, 17], [12, 10], [5, 8], [5, 8], [0, 4], [0, 1]),
];

const browser = await launchChromium();
const pictures: string[] = [];
for (const [index, moment] of moments.entries()) {
  const hud = await openHud(browser, BUILT_HUD, { viewport: { width: 3840, height: 2160 } });
  await hud.post(moment);
  await hud.settle();
  const clip = { x: 2 * CLIP.x, y: 2 * CLIP.y, width: 2 * CLIP.width, height: 2 * CLIP.height };
  const png = (await hud.page.screenshot({ clip, omitBackground: true })).toString('base64');
  pictures.push(
    `<img width="660" style="background: linear-gradient(${WATERS[index]})" src="data:image/png;base64,${png}">`,
  );
}
const sheet = await browser.newPage({ viewport: { width: 1980, height: 495 } });
await sheet.setContent(`<body style="margin: 0; display: flex">${pictures.join('')}`);
await sheet.screenshot({ path: join(ROOT, 'docs/hud.png') });
await browser.close();
