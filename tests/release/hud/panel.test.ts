import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';
import { findFlaws } from './flaws';
import { lacksChromium } from './page';
import { SMALLEST_SCALED_HEIGHT } from './samples';
import { useHud } from './use-hud';

const SCREENS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
  { width: 3440, height: 1440 },
];

describe.skipIf(lacksChromium())('/divesettings in the built page, on the built client', () => {
  const open = useHud();

  /** Joins with this screen. `pass` lets time go by and brings the page up to date. */
  async function play(world, viewport, prepare) {
    const player = world.join('player');
    const queue = [];
    player.page.real = { load() {}, close() {}, receive: (message) => queue.push(message) };
    h.place(player, 'sea');
    world.run(2);
    let calls = 0;
    const onCall = (name, data) => [player.page.post(name, data), calls++][0];
    const hud = await open({ viewport, prepare, onReady: () => onCall('ready'), onCall });

    async function pass(seconds = 0.1) {
      await expect.poll(() => calls).toBe(await hud.page.evaluate(() => window.posts));
      world.run(seconds);
      for (const message of queue.splice(0).filter((one, index, all) => one.setup || index === all.length - 1)) {
        await hud.post(message);
      }
      await hud.settle();
    }

    await hud.page.evaluate(() => {
      const { fetch } = window;
      window.fetch = (...args) => [window.posts++, fetch(...args)][1];
    });
    await expect.poll(() => calls).toBeGreaterThan(0);
    await hud.page.evaluate((count) => Object.assign(window, { posts: count }) && null, calls);
    await pass();
    const box = async () => [await hud.settle(), await hud.page.getByTestId('gauge').boundingBox()][1];
    const type = async (command) => [player.command(command), await pass()];
    return { player, hud, page: hud.page, pass, box, type };
  }

  const BY = {
    async mouse({ page, box }, { width, height }) {
      const slider = await page.getByRole('slider', { name: 'Size' }).boundingBox();
      await page.mouse.click(slider.x + 0.41 * slider.width, slider.y + slider.height / 2);
      await page.getByRole('button', { name: 'Feet' }).click();
      const { x, y } = await box();
      await page.mouse.move(x + 30, y + 30);
      await page.mouse.down();
      await page.mouse.move(0.1 * width + 30, 0.1 * height + 30, { steps: 3 });
      await page.mouse.up();
      await page.getByRole('button', { name: 'Done' }).click();
    },
    async keyboard({ page, box }, { width, height }) {
      const press = async (key, times = 1) => {
        for (let count = 0; count < times; count++) await page.keyboard.press(key);
      };
      await press('Tab');
      await press('ArrowRight', 10);
      await press('Tab', 2);
      await press('Enter');
      await press('Shift+Tab', 3);
      while ((await box()).x > 0.15 * width) await press('Shift+ArrowLeft');
      while ((await box()).y > 0.15 * height) await press('Shift+ArrowUp');
      await press('Escape');
    },
  };

  it.each(SCREENS.flatMap((screen) => Object.keys(BY).map((how) => [how, screen])))(
    'by %s at %j: the gauge is moved, sized and put in feet, and is so after a relog',
    async (how, screen) => {
      const world = h.newWorld();
      const first = await play(world, screen);
      await first.type('divesettings');
      await BY[how](first, screen);
      const chosen = await first.box();
      await first.pass();
      expect(first.player.page.hasInput).toBe(false);
      expect(await first.page.getByTestId('panel').count()).toBe(0);
      expect(chosen.height / Math.max(screen.height, SMALLEST_SCALED_HEIGHT)).toBeCloseTo(0.234 * 1.5, 1.7);
      expect(Math.max(chosen.x / screen.width, chosen.y / screen.height)).toBeLessThanOrEqual(0.15);

      first.player.disconnect();
      const { player, page, pass, box } = await play(world, screen);
      h.callServer(world, 'equipGear', player.id, { lend: h.SMALL });
      h.place(player, 'sea', 30);
      await pass(10);
      const found = await box();
      for (const key of ['x', 'y', 'height']) h.expectNear(found[key], chosen[key], 1);
      expect(await page.getByTestId('gauge').innerText()).toMatch(/98\s*ft/);
    },
  );

  it('keeps gauge and banner on the screen in every corner and size, and on the next screen too', async () => {
    const world = h.newWorld();
    const { hud, page, box, type, pass } = await play(world, SCREENS[2]);
    await type('divesettings');
    const expectWhole = async () => {
      await hud.settle();
      const { width, height } = page.viewportSize();
      for (const id of ['gauge', 'instruction', 'panel']) {
        const part = await page.getByTestId(id).boundingBox();
        const margins = [part.x, part.y, width - part.x - part.width, height - part.y - part.height];
        expect(Math.min(...margins), id).toBeGreaterThan(-1);
      }
    };
    for (const size of ['Home', 'End']) {
      await page.getByRole('slider', { name: 'Size' }).press(size);
      for (const corner of [
        [-500, -500],
        [5000, -500],
        [5000, 5000],
        [1700, 700],
        [-500, 5000],
      ]) {
        const { x, y, width, height } = await box();
        await page.mouse.move(x + width / 2, y + height / 2);
        await page.mouse.down();
        await page.mouse.move(...corner);
        await page.mouse.up();
        await expectWhole();
      }
    }
    await page.setViewportSize(SCREENS[0]);
    await expectWhole();
    expect(await box()).toMatchObject({ x: 0 });

    await page.getByRole('button', { name: "Server's settings" }).click();
    await pass();
    const { x, width } = await box();
    h.expectNear(1280 - x - width, (32 * 720) / 1080, 1);
  });

  it('never lets Tab leave the page, and closes on Escape wherever the focus is', async () => {
    const { player, page, pass, type } = await play(h.newWorld(), SCREENS[0]);
    await type('divesettings');
    for (const key of ['Tab', 'Shift+Tab']) {
      await page.mouse.click(640, 20);
      const visited = new Set();
      for (let count = 0; count < 10; count++) {
        await page.keyboard.press(key);
        visited.add(
          await page.evaluate(() => [...document.querySelectorAll('button, input')].indexOf(document.activeElement)),
        );
      }
      expect([...visited].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    }
    await page.mouse.click(640, 20);
    await page.keyboard.press('Escape');
    await pass();
    expect(player.page.hasInput).toBe(false);
  });

  it("plays a warning at the chosen volume times the game's", async () => {
    const spy = (page) =>
      page.addInitScript(() => {
        const { linearRampToValueAtTime } = AudioParam.prototype;
        AudioParam.prototype.linearRampToValueAtTime = function (gain, at) {
          window.loudest = Math.max(window.loudest ?? 0, gain);
          return linearRampToValueAtTime.call(this, gain, at);
        };
      });
    const { page, type } = await play(h.newWorld(), SCREENS[0], spy);
    await type('divesettings');
    await page.getByRole('button', { name: 'Play' }).click();
    const half = await page.evaluate(() => window.loudest);
    await page.getByRole('slider', { name: 'Warning volume' }).press('End');
    expect(half > 0).toBe(true);
    expect(await page.evaluate(() => window.loudest)).toEqual(2 * half);
  });

  it('fits every language', async () => {
    const { player, page, pass, type } = await play(h.newWorld(), SCREENS[0]);
    await type('divesettings');
    for (const file of Object.keys(h.folder.files).filter((path) => path.startsWith('locales/'))) {
      player.setLocale(file.slice('locales/'.length, -'.json'.length));
      await pass(1);
      expect(await page.getByRole('heading').textContent()).toBe(JSON.parse(h.folder.files[file]).panel_title);
      expect.soft(await page.evaluate(findFlaws), file).toEqual([]);
    }
  });

  it.each([
    { width: 1280, height: 720 },
    { width: 1024, height: 600 },
  ])('at %j has no text under 12 px, and fits', async (screen) => {
    const { page, type } = await play(h.newWorld(), screen);
    await type('divesettings');
    const sizes = await page.evaluate(() =>
      [...document.querySelectorAll('body *')]
        .filter((element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.textContent.trim()))
        .map((element) => Number.parseFloat(getComputedStyle(element).fontSize)),
    );
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
    expect(await page.evaluate(findFlaws)).toEqual([]);
  });
});
