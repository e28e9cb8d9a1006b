import type { Browser } from 'playwright-core';
import { PLACES } from '../sim/body';
import type { Player } from '../sim/player';
import { type Bench, crowd, worldFor } from './costs';
import { BUILT_HUD, openHud } from './hud-page';

export const PAGE_STATES = ['hidden', 'holding still', 'in danger', 'on the last breath'] as const;

const SECONDS = 5;
/** A small tank, whose pressure changes at almost every update. */
const SETTINGS = { tanks: { diving_tank_xl: { capacity: 150 } }, maxTimeUnderwaterOutOfAir: 30 };
const OXYGEN = { hidden: 150, 'holding still': 150, 'in danger': 22, 'on the last breath': 1 };
const SWAY_DEGREES = 15;
const FRAME_EVENTS = 'disabled-by-default-devtools.timeline.frame';

interface Trace {
  traceEvents: { name: string }[];
}

/** The frames a second that Chromium draws of the built page, while the built client feeds it in real time. */
export async function pageFrames(bench: Bench, browser: Browser, state: (typeof PAGE_STATES)[number]): Promise<number> {
  const world = worldFor({ ...bench, settings: SETTINGS });
  const [player] = crowd(world, 1, 1) as [Player];
  if (state === 'hidden') player.body.teleport(PLACES.shore);
  else player.body.teleport(PLACES.sea, 30);
  world.server.add('script').call(world.resourceName, 'setOxygen', player.id, OXYGEN[state]);
  world.run(state === 'hidden' ? 10 : 3);

  const hud = await openHud(browser, BUILT_HUD);
  const { messages } = player.page;
  await hud.post({ ...player.page.latest, setup: messages.find(({ setup }) => setup)?.setup });
  await hud.settle();
  messages.length = 0;

  await browser.startTracing(hud.page, { categories: [FRAME_EVENTS] });
  const startMs = performance.now();
  const worldStartMs = world.clock.nowMs;
  while (performance.now() - startMs < 1000 * SECONDS) {
    // A swimmer's camera sways.
    player.game.cameraYaw = SWAY_DEGREES * Math.sin(world.clock.nowMs / 300);
    world.run((performance.now() - startMs - (world.clock.nowMs - worldStartMs)) / 1000);
    for (const message of messages.splice(0)) await hud.post(message);
    await hud.page.waitForTimeout(10);
  }
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as Trace;
  await hud.close();
  return traceEvents.filter(({ name }) => name === 'DrawFrame').length / SECONDS;
}
