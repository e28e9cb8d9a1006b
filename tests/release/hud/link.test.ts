import { describe, expect, it } from 'vitest';
import { lacksChromium } from './page';
import { diving, GAUGE, STATES } from './samples';
import { useHud } from './use-hud';

const depthOf = (hud) => hud.page.getByTestId('depth').textContent();

/** Stops the page's clock and answers `ready` with `window.answer()`, so that no test waits for a retry. */
async function controlReady(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.addInitScript(() => {
    window.calls = [];
    window.answer = () => Promise.reject(new TypeError('Failed to fetch'));
    window.fetch = (_url, options) => {
      window.calls.push(options);
      return window.answer();
    };
  });
}

async function callsInAMinute({ page }) {
  await page.evaluate(() => window.calls.splice(0).length);
  await page.clock.runFor(60_000);
  return page.evaluate(() => window.calls.length);
}

describe.skipIf(lacksChromium())('the link to the client', () => {
  const open = useHud();

  it('listens before it reports ready, again after a reload, and requests nothing else', async () => {
    let depth = 10;
    const hud = await open({ resourceName: 'scuba', onReady: ({ post }) => post(diving({ depth })) });
    expect(await depthOf(hud)).toBe('10.0');
    await hud.settle();
    depth = 20;
    await hud.page.reload();
    expect(await depthOf(hud)).toBe('20.0');
    await hud.post(STATES.summary);
    await hud.settle();

    const foreign = hud.requests.filter((request) => !request.startsWith('GET https://cfx-nui-scuba/dist/nui/'));
    expect(new Set(foreign)).toEqual(new Set(['POST https://scuba/ready']));
    // English needs none of the extended letters.
    const statuses = await hud.page.evaluate(() => [...document.fonts].map(({ status }) => status));
    expect(statuses).toEqual(['loaded', 'unloaded']);
  });

  it('repeats ready at a bounded pace while it fails, is refused or hangs, and stops once answered', async () => {
    const hud = await open({ prepare: controlReady });
    expect(await hud.page.evaluate(() => JSON.parse(window.calls[0].body))).toEqual({});
    for (const answer of ['window.answer', 'async () => ({ ok: false })', '() => new Promise(() => {})']) {
      await hud.page.evaluate(`void (window.answer = ${answer})`);
      const calls = await callsInAMinute(hud);
      expect(calls).toBeGreaterThanOrEqual(10);
      expect(calls).toBeLessThanOrEqual(20);
    }
    expect(await hud.page.evaluate(() => window.calls.filter(({ signal }) => !signal.aborted).length)).toBe(1);
    await hud.page.evaluate('void (window.answer = async () => ({ ok: true }))');
    expect(await callsInAMinute(hud)).toBe(1);
  });

  it('shows no gauge that comes before any setup, and asks until the setup comes', async () => {
    const hud = await open({ prepare: controlReady });
    await hud.post({ gauge: GAUGE, summary: null, sound: { warning: 'no_oxygen', gameVolume: 1 } });
    expect(await hud.page.locator('body *').count()).toBe(0);
    expect(await callsInAMinute(hud)).toBeGreaterThan(0);
    await hud.post(diving());
    expect(await depthOf(hud)).toBe('18.4');
    expect(await callsInAMinute(hud)).toBe(0);
  });

  it('ignores what is not a HUD message, and survives a figure that JSON lost', async () => {
    const hud = await open();
    await hud.post(diving());
    for (const stray of [
      null,
      'gauge',
      [],
      { action: 'open' },
      { gauge: null },
      { gauge: 5, summary: null },
      { gauge: {}, summary: null },
      { gauge: null, summary: {} },
      { setup: {}, gauge: null, summary: null },
    ]) {
      await hud.post(stray);
      await hud.settle();
      expect(await hud.page.getByTestId('depth').allTextContents(), JSON.stringify(stray)).toEqual(['18.4']);
    }
    await hud.post(diving({ depth: Number.NaN, fill: Number.NaN, diveSeconds: 5 }));
    expect(await hud.page.getByTestId('dive-time').textContent()).toBe('00:05');
  });
});
