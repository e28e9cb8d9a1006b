import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from '../../../scripts/chromium';
import { BUILT_HUD, type Hud, type HudOptions, openHud } from '../../../scripts/hud-page';

/** One browser for the enclosing suite. Each test's pages are closed after it, and a page error fails it. */
export function useHud(): (options?: HudOptions) => Promise<Hud> {
  let browser: Browser;
  const opened: Hud[] = [];

  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    const huds = opened.splice(0);
    await Promise.all(huds.map((hud) => hud.close()));
    expect(huds.flatMap((hud) => hud.errors)).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async (options) => {
    const hud = await openHud(browser, BUILT_HUD, options);
    opened.push(hud);
    return hud;
  };
}
