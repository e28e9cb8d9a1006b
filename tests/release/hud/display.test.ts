import { describe, expect, it } from 'vitest';
import english from '../../../locales/en.json';
import { lacksChromium } from './page';
import { diving, GAUGE, LOOK, STATES, SUMMARY, setupWith, surfaced } from './samples';
import { useHud } from './use-hud';

const HIDDEN = { gauge: null, summary: null };

const textOf = async (hud, id) => (await hud.page.getByTestId(id).allTextContents()).join().replace(/\s+/g, ' ').trim();
const styleOf = (hud, selector, property, pseudo) =>
  hud.page.$eval(selector, (element, [name, part]) => getComputedStyle(element, part)[name], [property, pseudo]);
const running = (hud) =>
  hud.page.evaluate(() => document.getAnimations().map(({ effect }) => effect.getTiming().duration));

describe.skipIf(lacksChromium())('the display', () => {
  const open = useHud();

  it('shows the figures it is sent, in the owner’s units and choice of display', async () => {
    const hud = await open();
    const figures = () => Promise.all(['time-left', 'pressure', 'depth', 'dive-time'].map((id) => textOf(hud, id)));
    await hud.post(STATES.normal);
    expect(await figures()).toEqual(['04:23', '212', '18.4', '02:07']);
    expect(await textOf(hud, 'gauge')).toMatch(/18\.4 ?m.*212 ?bar/);
    await hud.post(STATES.largestMetric);
    expect(await figures()).toEqual(['999:59', '300', '150.0', '999:59']);
    await hud.post(STATES.largestImperial);
    expect(await textOf(hud, 'gauge')).toMatch(/492 ?ft.*4351 ?psi/);
    await hud.post(STATES.timeOnly);
    expect(await figures()).toEqual(['04:23', '', '18.4', '02:07']);
    await hud.post(STATES.pressureOnly);
    expect(await figures()).toEqual(['', '4351', '60', '02:07']);
    expect(await textOf(hud, 'disc')).toMatch(/^4351 ?psi$/);
  });

  it('draws the fill, the notch, the torch and one instruction with its own icon', async () => {
    const hud = await open();
    const attribute = (id, name) => hud.page.getByTestId(id).getAttribute(name);
    await hud.post(diving({ fill: 0.25, notch: 0.5, torch: true }));
    expect(await attribute('fill', 'stroke-dasharray')).toBe('0.25 2');
    expect(await attribute('notch', 'transform')).toBe('rotate(0)');
    expect(await attribute('torch', 'data-on')).toBe('true');
    expect(await hud.page.getByTestId('instruction').count()).toBe(0);

    await hud.post(diving({ notch: 3, torch: false }));
    expect(await attribute('notch', 'transform')).toBe('rotate(135)');
    expect(await attribute('torch', 'data-on')).toBe('false');

    const icons = new Set();
    for (const instruction of ['no_oxygen', 'too_deep', 'turn_around', 'low_oxygen']) {
      await hud.post(diving({ instruction }));
      expect(await textOf(hud, 'instruction')).toBe(english[`hud_${instruction}`]);
      icons.add(await hud.page.getByTestId('instruction').locator('path').getAttribute('d'));
    }
    expect(icons.size).toBe(4);
  });

  it('counts the last breath down in the ring, beside an empty tank', async () => {
    const hud = await open();
    const gas = () => hud.page.getByTestId('gas').evaluate((path) => path.getTotalLength());
    await hud.post(diving({ fill: 0.7 }));
    expect(await gas()).toBeGreaterThan(30);
    await hud.post(STATES.lastBreath);
    expect(await textOf(hud, 'disc')).toBe('7');
    expect(await gas()).toBe(0);
    expect(await hud.page.getByTestId('fill').getAttribute('stroke-dasharray')).toBe('0.7 2');
  });

  it('inverts fields in the owner’s colours, and pulses only in danger', async () => {
    const hud = await open();
    const hudColors = { panel: '#000001', text: '#000002', normal: '#000003', caution: '#000004', danger: '#000005' };
    const [panel, text, normal, caution, danger] = [1, 2, 3, 4, 5].map((blue) => `rgb(0, 0, ${blue})`);
    for (const [level, ...expected] of [
      ['normal', normal, panel, text, 0, []],
      ['caution', caution, caution, panel, 0, []],
      ['urgent', danger, danger, panel, 0, []],
      ['danger', danger, danger, panel, 1, [1000]],
    ]) {
      await hud.post(diving({ level }, { hudColors }));
      await hud.settle();
      expect(await hud.page.getByTestId('gauge').getAttribute('data-level')).toBe(level);
      expect([
        await styleOf(hud, '[data-testid=fill]', 'stroke'),
        await styleOf(hud, '[data-testid=disc]', 'backgroundColor', '::before'),
        await styleOf(hud, '[data-testid=time-left]', 'color'),
        await hud.page.locator('[data-icon=warning]').count(),
        await running(hud),
      ]).toEqual(expected);
    }
    await hud.page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await running(hud)).toEqual([]);

    expect(await hud.page.locator('[data-alert]').count()).toBe(0);
    await hud.post(diving({ deep: true, onReserve: true }, { hudColors }));
    expect(await styleOf(hud, '[data-alert]:has([data-testid=depth])', 'backgroundColor')).toBe(caution);
    expect(await styleOf(hud, '[data-alert]:has([data-testid=pressure])', 'backgroundColor')).toBe(danger);
    await hud.post(diving({ timeLeftSeconds: null, onReserve: true }));
    expect(await hud.page.locator('[data-alert]').textContent()).toBe(english.hud_pressure);
  });

  it('fades out with its last figures, then leaves nothing to draw', async () => {
    const hud = await open();
    await hud.post(STATES.danger);
    await hud.settle();
    // Stops the animation clock, so the fade lasts however slow the machine is.
    const devtools = await hud.page.context().newCDPSession(hud.page);
    await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await hud.post(HIDDEN);
    expect(await textOf(hud, 'depth')).toBe('18.4');
    await hud.post(diving({ depth: 2 }));
    expect(await textOf(hud, 'depth')).toBe('2.0');
    await hud.post(HIDDEN);
    await devtools.send('Animation.setPlaybackRate', { playbackRate: 1 });
    await hud.settle();
    expect(await hud.page.locator('body *').count()).toBe(0);
    expect(await running(hud)).toEqual([]);
  });

  it('shows the summary until told otherwise, and lets a new dive replace it', async () => {
    const hud = await open();
    await hud.post(STATES.summary);
    expect(await textOf(hud, 'summary')).toMatch(
      /Max depth ?31\.2 ?m ?Dive time ?04:44 ?Oxygen used ?07:32 ?226 ?bar$/,
    );
    await hud.post(surfaced({ usedSeconds: null, profile: [5, 10] }));
    expect(await textOf(hud, 'summary')).toMatch(/Oxygen used ?226 ?bar$/);
    const heights = () => hud.page.getByTestId('profile').evaluate(({ points }) => [...points].map(({ y }) => y));
    expect(await heights()).toEqual([2, 34, 66, 2]);
    await hud.post(surfaced({ usedPressure: null, profile: [0] }));
    expect(await textOf(hud, 'summary')).toMatch(/Oxygen used ?07:32$/);
    expect(await heights()).toEqual([2, 2, 2]);

    await hud.post({ gauge: GAUGE, summary: SUMMARY });
    await hud.settle();
    expect(await textOf(hud, 'depth')).toBe('18.4');
    expect(await textOf(hud, 'summary')).toBe('');
    await hud.post(STATES.summary);
    await hud.post(HIDDEN);
    await hud.settle();
    expect(await hud.page.locator('body *').count()).toBe(0);
  });

  it('takes every word from the latest setup, as text', async () => {
    const hud = await open();
    const markup = '<b>&amp;</b>';
    const texts = Object.fromEntries(Object.keys(english).map((key) => [key, markup]));
    for (const state of [STATES.turning, STATES.pressureOnly, STATES.summary]) {
      await hud.post(state);
      await hud.settle();
      await hud.post({ ...state, setup: setupWith(state.setup.look, 'en', texts) });
      const shown = await hud.page.textContent('body');
      expect(shown).toContain(markup);
      expect(shown.replaceAll(markup, '')).toMatch(/^[\d\s:.]+$/);
    }
  });

  it('writes right to left where the language does, but never its figures', async () => {
    const hud = await open();
    for (const [language, dir] of Object.entries({
      ar: 'rtl',
      'pt-br': 'ltr',
      he: 'rtl',
      fa: 'rtl',
      arn: 'ltr',
      'ur-PK': 'rtl',
    })) {
      await hud.post({ ...STATES.normal, setup: setupWith(LOOK, language) });
      expect(await hud.page.$eval('html', (root) => [root.lang, root.dir])).toEqual([language, dir]);
      expect(await styleOf(hud, '[data-testid=time-left]', 'direction')).toBe('ltr');
    }
  });

  it('is transparent, and takes neither focus nor the pointer', async () => {
    const hud = await open();
    await hud.post(STATES.danger);
    for (const selector of ['html', 'body']) {
      expect(await styleOf(hud, selector, 'background')).toMatch(/^rgba\(0, 0, 0, 0\) none/);
      expect(await styleOf(hud, selector, 'colorScheme')).toBe('normal');
    }
    await hud.page.keyboard.press('Tab');
    expect(await hud.page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
    const pointer = await hud.page.$$eval('body, body *', (all) =>
      all.map((element) => getComputedStyle(element).pointerEvents),
    );
    expect(new Set(pointer)).toEqual(new Set(['none']));
  });
});
