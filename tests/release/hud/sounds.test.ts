import { describe, expect, it } from 'vitest';
import { lacksChromium } from './page';
import { diving } from './samples';
import { useHud } from './use-hud';

/** Sends the page's audio to a buffer, where `window.listen()` measures the samples. */
function record() {
  const RATE = 16_000;
  const contexts = [];
  window.closedContexts = 0;
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 2 * RATE, RATE);
      contexts.push(this);
    }
    close() {
      window.closedContexts++;
    }
  };
  window.listen = () =>
    Promise.all(
      contexts.splice(0).map(async (context) => {
        const samples = (await context.startRendering()).getChannelData(0);
        return {
          peak: Math.max(...samples),
          seconds: samples.findLastIndex((sample) => Math.abs(sample) > 0.001) / RATE,
          waves: samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length,
        };
      }),
    );
}

/** Without a gauge, as when the player has hidden it. */
async function hear(hud, warning, hudVolume, gameVolume = 1) {
  await hud.post({ ...diving({}, { hudVolume }), gauge: null, sound: warning && { warning, gameVolume } });
  return hud.page.evaluate(() => window.listen());
}

describe.skipIf(lacksChromium())('the sounds', () => {
  const open = useHud();

  async function prepare(page) {
    await page.clock.install();
    await page.addInitScript(record);
  }

  it('gives each warning one short sound of its own, and then lets the audio go', async () => {
    const hud = await open({ prepare });
    const waves = new Set();
    for (const warning of ['no_oxygen', 'too_deep', 'turn_around', 'low_oxygen']) {
      const sounds = await hear(hud, warning, 1);
      expect(sounds).toHaveLength(1);
      expect(sounds[0].peak).toBeGreaterThan(0.1);
      expect(sounds[0].peak).toBeLessThan(1);
      expect(sounds[0].seconds).toBeLessThan(1);
      waves.add(sounds[0].waves);
    }
    expect(waves.size).toBe(4);
    await hud.page.clock.runFor(5000);
    expect(await hud.page.evaluate(() => window.closedContexts)).toBe(4);
  });

  it("follows our volume and the game's, and is silent at 0 or when no sound is asked for", async () => {
    const hud = await open({ prepare });
    const [loud] = await hear(hud, 'too_deep', 1);
    const [soft] = await hear(hud, 'too_deep', 0.25);
    expect(soft.peak / loud.peak).toBeCloseTo(0.25);
    const [softer] = await hear(hud, 'too_deep', 0.25, 0.4);
    expect(softer.peak / loud.peak).toBeCloseTo(0.1);
    expect(await hear(hud, 'too_deep', 1, 0)).toEqual([]);
    expect(await hear(hud, 'too_deep', 0)).toEqual([]);
    expect(await hear(hud, undefined, 1)).toEqual([]);
  });
});
