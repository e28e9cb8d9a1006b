import { describe, expect, it } from 'vitest';
import { HUD_ANCHORS } from '../../../src-shared/schema/defaults';
import * as h from '../../support/helpers';
import { lacksChromium } from './page';
import { useHud } from './use-hud';

describe.skipIf(lacksChromium())("the built HUD, fed the built client's own messages", () => {
  const open = useHud();

  it('is in the very centre at a centred anchor without an offset', async () => {
    const hud = await open();
    for (const hudAnchor of HUD_ANCHORS.filter((anchor) => /center|middle/.test(anchor))) {
      const player = h.diver(h.newWorld({ settings: { hudAnchor } }), { depth: 5 });
      player.world.run(1);
      await hud.post({ ...player.page.latest, setup: player.page.messages.find(({ setup }) => setup).setup });
      await hud.settle();
      const { x, y, width, height } = await hud.page.getByTestId('gauge').boundingBox();
      const offCentre = hudAnchor.includes('center') ? x + width / 2 - 960 : y + height / 2 - 540;
      expect(offCentre, hudAnchor).toBeCloseTo(0, 0);
    }
  });

  it('shows a whole dive, through a reload and a change of language', async () => {
    const world = h.newWorld();
    const player = h.arrive(world, { metadata: { oxygen: 200 } });
    const queue = [];
    let readies = 0;
    player.page.real = { load() {}, close() {}, receive: (message) => queue.push(message) };
    const hud = await open({ onReady: () => ++readies && player.page.post('ready') });
    const pass = async (seconds) => {
      world.run(seconds);
      for (const message of queue.splice(0)) await hud.post(message);
      await hud.settle();
    };
    const shown = (...ids) =>
      Promise.all(ids.map(async (id) => (await hud.page.getByTestId(id).allTextContents()).join().trim()));

    await expect.poll(() => readies).toBe(1);
    player.use('diving_gear');
    await pass(7);
    expect(await shown('depth', 'notes')).toEqual(['0.0', expect.stringMatching(/^J\s*Torch\s*O\s*Gauge$/)]);
    await pass(6);
    await expect.poll(() => shown('gauge')).toEqual(['']);

    player.press('J');
    player.body.swimTo(30);
    await pass(20.5);
    expect(await shown('depth', 'time-left', 'pressure', 'instruction')).toEqual(['30.0', '01:23', '166', '']);
    expect(await hud.page.getByTestId('torch').getAttribute('data-on')).toBe('true');

    await pass(25);
    expect(await shown('instruction')).toEqual(['Low oxygen']);
    await hud.page.reload();
    await expect.poll(() => readies).toBe(2);
    player.setLocale('de');
    await pass(14);
    expect(await shown('instruction')).toEqual([JSON.parse(h.folder.files['locales/de.json']).hud_turn_around]);

    player.body.swimTo(0);
    await pass(14);
    await expect.poll(() => shown('gauge', 'summary')).toEqual(['', expect.stringContaining('30.0')]);
    await pass(9);
    await expect.poll(() => shown('summary')).toEqual(['']);
  });
});
