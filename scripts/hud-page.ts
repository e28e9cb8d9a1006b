import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright-core';

export const BUILT_HUD = fileURLToPath(new URL('../dist/nui', import.meta.url));

export interface HudOptions {
  viewport?: { width: number; height: number };
  resourceName?: string;
  /** Called for each `ready`. Returning false answers 404, like a client that has not registered the callback. */
  onReady?: (hud: Hud) => unknown;
  /** Called for each other post to the client. */
  onCall?: (name: string, data: unknown) => unknown;
  /** Runs before the page loads, to install a clock or an init script. */
  prepare?: (page: Page) => Promise<unknown>;
}

export interface Hud {
  page: Page;
  /** Every request so far, as "METHOD url". */
  requests: string[];
  /** Uncaught errors of the page. */
  errors: Error[];
  /** Sends through JSON like the game, and resolves once the page has handled the message. */
  post(message: unknown): Promise<void>;
  /** Skips to the end of every fade, and waits for the fonts. */
  settle(): Promise<void>;
  close(): Promise<void>;
}

function postInPage(json: string): Promise<void> {
  return new Promise((resolve) => {
    window.addEventListener('message', () => resolve(), { once: true });
    window.postMessage(JSON.parse(json), '*');
  });
}

async function settleInPage(): Promise<void> {
  // One fade can start another, so go on until a whole frame has passed without any.
  for (let calmFrames = 0; calmFrames < 2; calmFrames++) {
    for (const animation of document.getAnimations()) {
      if (animation.playState !== 'running' || animation.effect?.getTiming().iterations === Infinity) continue;
      animation.finish();
      calmFrames = 0;
    }
    await new Promise(requestAnimationFrame);
  }
  await document.fonts.ready;
}

/** Opens the built page in `folder` at the game's address. No request leaves the browser. */
export async function openHud(browser: Browser, folder: string, options: HudOptions = {}): Promise<Hud> {
  const {
    viewport = { width: 1920, height: 1080 },
    resourceName = 'd4rk_divegear',
    onReady,
    onCall,
    prepare,
  } = options;
  if (!existsSync(join(folder, 'index.html'))) throw new Error(`No HUD in ${folder}: run npm run build.`);
  const base = `https://cfx-nui-${resourceName}/dist/nui/`;
  const page = await browser.newPage({ viewport });
  const hud: Hud = {
    page,
    requests: [],
    errors: [],
    post: (message) => page.evaluate(postInPage, JSON.stringify(message)),
    settle: () => page.evaluate(settleInPage),
    close: () => page.close(),
  };

  page.on('pageerror', (error) => hud.errors.push(error));
  await page.route('**/*', async (route) => {
    const url = route.request().url();
    hud.requests.push(`${route.request().method()} ${url}`);
    if (url.startsWith(`https://${resourceName}/`)) {
      const name = url.slice(url.lastIndexOf('/') + 1);
      const answer = name === 'ready' ? onReady?.(hud) : onCall?.(name, route.request().postDataJSON());
      const status = (await answer) === false ? 404 : 200;
      return route.fulfill({ status, json: {}, headers: { 'Access-Control-Allow-Origin': '*' } });
    }
    const path = join(folder, url.slice(base.length));
    return url.startsWith(base) && existsSync(path) ? route.fulfill({ path }) : route.abort();
  });
  await page.addInitScript(`window.GetParentResourceName = () => ${JSON.stringify(resourceName)};`);
  await prepare?.(page);
  await page.goto(`${base}index.html`);
  return hud;
}
