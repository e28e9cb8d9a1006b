import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import english from '../../../locales/en.json';
import { HUD_ANCHORS } from '../../../src-shared/schema/defaults';
import { findFlaws } from './flaws';
import { lacksChromium } from './page';
import { diving, SMALLEST_SCALED_HEIGHT, STATES, setupWith, surfaced } from './samples';
import { useHud } from './use-hud';

const LOCALES = new URL('../../../locales/', import.meta.url);
const UNITS = ['hud_meters', 'hud_feet', 'hud_bar', 'hud_psi'];
const WORDS = Object.keys(english).filter((key) => key.startsWith('hud_') && !UNITS.includes(key));
/** Between them, these show every word and every unit. */
const WORDY = [
  'caution',
  'turning',
  'danger',
  'largestMetric',
  'largestImperial',
  'pressureOnly',
  'largestSummary',
  'lastBreath',
  'dressed',
  'unboundKeys',
  'buddyNear',
  'donor',
  'buddy',
  'waypoint',
  'target',
];

async function expectFit(hud, message, name) {
  await hud.post(message);
  await hud.settle();
  expect.soft(await hud.page.evaluate(findFlaws), name).toEqual([]);
}

const translated = (state, language, texts) => ({ ...state, setup: setupWith(state.setup.look, language, texts) });
const boxOf = (hud, id) => hud.page.getByTestId(id).boundingBox();

describe.skipIf(lacksChromium())('the layout', () => {
  const open = useHud();

  it.each([
    [1280, 720],
    [1920, 1080],
    [3840, 2160],
    [3440, 1440],
  ])('fits every state at %i by %i, scaled with the height', async (width, height) => {
    const hud = await open({ viewport: { width, height } });
    for (const [name, state] of Object.entries(STATES)) await expectFit(hud, state, name);
    await expectFit(hud, STATES.normal, 'normal');
    const box = await boxOf(hud, 'gauge');
    expect(box.height / Math.max(height, SMALLEST_SCALED_HEIGHT)).toBeCloseTo(0.19, 2);
    expect(width - box.x - box.width).toBeCloseTo((32 * height) / 1080, 0);
  });

  it('sits at each anchor, moved by the offset, in either direction of writing', async () => {
    const hud = await open();
    for (const [index, hudAnchor] of HUD_ANCHORS.entries()) {
      const look = { hudAnchor, hudOffset: [40, 12], hudScale: 1.5 };
      const [row, column] = hudAnchor.split('-');
      for (const [id, state] of [
        ['gauge', diving({ instruction: 'too_deep' }, look)],
        ['summary', surfaced({}, look)],
      ]) {
        await expectFit(hud, translated(state, index % 2 ? 'he' : 'en'), hudAnchor);
        const { x, y, width, height } = await boxOf(hud, id);
        const fromSide = { left: x, center: x + width / 2 - 960, right: 1920 - x - width };
        const fromEnd = { top: y, middle: y + height / 2 - 540, bottom: 1080 - y - height };
        expect(fromSide[column], hudAnchor).toBeCloseTo(40, 0);
        expect(fromEnd[row], hudAnchor).toBeCloseTo(12, 0);
      }
    }
  });

  it.each([
    [1920, 1080, 'top-left', [32, 32]],
    [1920, 1080, 'top-center', [0, 1000]],
    [1920, 1080, 'middle-right', [-4000, 0]],
    [1024, 768, 'bottom-left', [4000, 4000]],
    [600, 1000, 'bottom-right', [-50, -50]],
  ])('stays whole at %i by %i, three times as large at %s %j', async (width, height, hudAnchor, hudOffset) => {
    const hud = await open({ viewport: { width, height } });
    const setup = setupWith({ hudAnchor, hudOffset, hudScale: 3 });
    for (const name of ['normal', 'unboundKeys', 'summary']) await expectFit(hud, { ...STATES[name], setup }, name);
    await hud.page.setViewportSize({ width: height, height: width });
    await expectFit(hud, { ...STATES.unboundKeys, setup }, 'on another screen');
  });

  it('follows the scale', async () => {
    const hud = await open();
    await expectFit(hud, diving(), 'scale 1');
    const { width } = await boxOf(hud, 'gauge');
    for (const hudScale of [0.5, 2]) {
      await expectFit(hud, diving({}, { hudScale }), `scale ${hudScale}`);
      expect((await boxOf(hud, 'gauge')).width / width).toBeCloseTo(hudScale, 1);
    }
  });

  it('holds still while figures change and instructions come and go', async () => {
    const hud = await open();
    await expectFit(hud, diving({ depth: 11.1 }), 'narrow digits');
    const [gauge, depth] = [await boxOf(hud, 'gauge'), await boxOf(hud, 'depth')];
    await hud.post(diving({ depth: 40.8 }));
    expect((await boxOf(hud, 'depth')).width).toBeCloseTo(depth.width, 0);
    for (const state of [STATES.danger, STATES.largestMetric, STATES.largestImperial]) {
      await hud.post(state);
      await hud.settle();
      expect(await boxOf(hud, 'gauge')).toEqual(gauge);
    }
  });

  it('holds still in every locale when the last breath begins', async () => {
    const hud = await open();
    for (const file of readdirSync(LOCALES)) {
      const texts = JSON.parse(readFileSync(new URL(file, LOCALES), 'utf8'));
      const boxes = [];
      for (const state of [STATES.danger, STATES.lastBreath]) {
        await hud.post(translated(state, file.replace('.json', ''), texts));
        await hud.page.evaluate(() => document.body.offsetWidth && document.fonts.ready);
        await hud.settle();
        boxes.push(await boxOf(hud, 'gauge'));
      }
      expect.soft(boxes[1], file).toEqual(boxes[0]);
    }
  });

  it('shows a label as text, cut so that the panel keeps its size, and mirrors no arrow', async () => {
    const hud = await open();
    await expectFit(hud, STATES.boat, 'boat');
    const gauge = await boxOf(hud, 'gauge');
    const tips = [];
    for (const language of ['en', 'ar']) {
      await expectFit(hud, translated(STATES.target, language), language);
      expect(await hud.page.getByTestId('destination').textContent()).toBe(STATES.target.gauge.arrow.label);
      tips.push(await hud.page.getByTestId('arrow').evaluate((path) => Math.sign(-path.getScreenCTM().c)));
      if (language === 'en') expect(await boxOf(hud, 'gauge')).toEqual(gauge);
    }
    expect(tips).toEqual([1, 1]);
  });

  it('fits every locale', async () => {
    const hud = await open({ viewport: { width: 1280, height: 720 } });
    const files = readdirSync(LOCALES).filter((file) => file.endsWith('.json'));
    expect(files).toContain('en.json');
    for (const name of WORDY) {
      for (const file of files) {
        const texts = JSON.parse(readFileSync(new URL(file, LOCALES), 'utf8'));
        await hud.post(translated(STATES[name], file.replace('.json', ''), texts));
        await hud.settle();
        expect.soft(await hud.page.evaluate(findFlaws), `${name} in ${file}`).toEqual([]);
      }
    }
  });

  it.each([
    ['de', 'Sauerstoffflaschenrestdruckanzeigegerät'],
    ['ar', 'الوقت المتبقي من الأكسجين في الأسطوانة'],
  ])('fits very long words in %s', async (language, word) => {
    const hud = await open();
    const texts = Object.fromEntries([
      ...WORDS.map((key) => [key, word]),
      ...UNITS.map((key) => [key, word.slice(0, 7)]),
    ]);
    for (const name of WORDY) await expectFit(hud, translated(STATES[name], language, texts), name);
  });

  it('writes Polish, and each shipped language in Latin letters, in the one bundled font', async () => {
    const hud = await open();
    const devtools = await hud.page.context().newCDPSession(hud.page);
    await devtools.send('DOM.enable');
    await devtools.send('CSS.enable');
    async function fontsOf(language, words) {
      await hud.post(translated(STATES.caution, language, { hud_low_oxygen: words }));
      await hud.settle();
      const { root } = await devtools.send('DOM.getDocument');
      const selector = '[data-testid=instruction] span';
      const { nodeId } = await devtools.send('DOM.querySelector', { nodeId: root.nodeId, selector });
      const { fonts } = await devtools.send('CSS.getPlatformFontsForNode', { nodeId });
      return [...new Set(fonts.map(({ familyName, isCustomFont }) => (isCustomFont ? familyName : 'a system font')))];
    }

    const bundled = [expect.stringContaining('Barlow')];
    expect(await fontsOf('pl', 'Głębokość, ciśnienie: zażółć gęślą jaźń')).toEqual(bundled);
    for (const file of readdirSync(LOCALES).filter((name) => !/^(ar|ja)\./.test(name))) {
      const texts = JSON.parse(readFileSync(new URL(file, LOCALES), 'utf8'));
      expect(await fontsOf(file.replace('.json', ''), WORDS.map((key) => texts[key]).join(' ')), file).toEqual(bundled);
    }
    expect(await fontsOf('ru', 'Глубина')).toContain('a system font');
  });

  it('would notice text that is clipped or overlaps', async () => {
    const hud = await open();
    await expectFit(hud, diving(), 'untouched');
    await hud.page.addStyleTag({ content: '.value { font-size: 5rem !important; line-height: 0 !important }' });
    await hud.page.addStyleTag({ content: '[data-anchor] { margin-left: 80px }' });
    const flaws = (await hud.page.evaluate(findFlaws)).join();
    for (const kind of ['touches', 'leaves the ring', 'leaves its field', 'off the screen'])
      expect(flaws).toContain(kind);
  });
});
