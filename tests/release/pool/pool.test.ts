import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { launchChromium } from '../../../scripts/chromium';
import { lacksChromium } from '../hud/page';
import { visit } from './visit';

const ALL = 'mask, tank, torch';
const PATIENT = { timeout: 30_000 };

describe.skipIf(lacksChromium())('the pool', () => {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  let pool: Awaited<ReturnType<typeof visit>>;

  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    const log = await pool.log();
    await pool.page.close();
    expect(log).not.toContain('SCRIPT ERROR');
    expect(pool.faults).toEqual([]);
  });
  afterAll(() => browser?.close());

  async function dressAndDive() {
    await pool.press('2');
    await pool.pass(10);
    await pool.pass(5, 's');
  }

  /** How bright the sea is just in front of the played diver. */
  function lightAhead() {
    return pool.page.locator('canvas').evaluate((canvas) => {
      const [red] = canvas.getContext('2d').getImageData(canvas.width * 0.44, canvas.height * 0.375, 1, 1).data;
      return red;
    });
  }

  /** Fins are the only thing of their colour in the sea. */
  function finPixels() {
    return pool.page.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff4de1ff).length;
    });
  }

  it('opens /divesettings, and has the keys back after Escape', async () => {
    pool = await visit(browser);
    const { hud, click, press, pass } = pool;
    await pass(5);
    await click('/divesettings');
    await hud.getByRole('button', { name: 'Feet' }).click();
    await press('Escape');
    await hud.getByTestId('panel').waitFor({ state: 'detached' });
    await dressAndDive();
    await hud.getByTestId('gauge').getByText('psi').waitFor();
  });

  it('closes /divesettings with Escape also after a click beside the sea, and no key reaches the diver', async () => {
    pool = await visit(browser);
    const { hud, click, press, pass, text } = pool;
    await pass(5);
    await click('/divesettings');
    await hud.getByTestId('panel').waitFor();
    await click('Pause');
    await pass(5, 's');
    expect(await text('vitals')).toContain('Diver 1: health 100, in the air');
    await press('Escape');
    await hud.getByTestId('panel').waitFor({ state: 'detached' });
    await pool.command('divegear log diver1');
    await expect.poll(pool.log, PATIENT).toContain('character "diver1"');
  });

  it('plays a whole dive', async () => {
    pool = await visit(browser);
    const { page, hud, press, pass, text, click } = pool;
    expect(await page.locator('aside').innerText()).toMatch(/simulation/i);
    const stage = await page.locator('iframe[title="HUD"]').boundingBox();
    expect(stage.width / stage.height).toBeCloseTo(16 / 9, 2);

    await press('1');
    await pass(5);
    await page.getByTestId('menu').getByRole('button', { name: 'Small Tank' }).click();
    await pass(5);
    expect(await text('progress')).toContain('Putting on diving gear');
    await pass(5);
    expect(await text('tank')).toContain('Small Tank (worn)');

    await pass(15, 's');
    await pass(5);
    const dark = await lightAhead();
    await press('j');
    await pass(5);
    expect(await text('sightings')).toBe(`On Diver 1: ${ALL}, beam\nOn Diver 2: ${ALL}, beam`);
    expect(await lightAhead()).toBeGreaterThan(dark + 30);
    await hud.getByTestId('gauge').getByText('37.5').waitFor();

    await press('o');
    await pass(5);
    await hud.getByTestId('gauge').waitFor({ state: 'detached' });
    await press('o');
    await pass(55);
    await hud.getByTestId('instruction').getByText('Low oxygen').waitFor();

    await pass(20, 'w');
    await hud.getByTestId('summary').getByText('37.5').waitFor();
    expect(await text('tank')).toMatch(/worn\)\n.*"oxygen":\d\d\b/);

    await press('4');
    await pass(5);
    expect(await text('menu')).toMatch(/Choose a tank to refill\s+1\s+Small Tank/);
    await press('1');
    await pass(5);
    await press('x');
    await pass(5);
    expect(await text('tank')).not.toContain('"oxygen":300');

    await press('4');
    await pass(5);
    await press('1');
    await pass(5);
    await pass(5);
    expect(await text('tank')).toMatch(/worn\)\n.*"oxygen":300/);
    expect((await text('slot')).match(/Cartridge/g)).toHaveLength(1);

    const before = await pool.seconds();
    await click('16×');
    await expect.poll(pool.seconds, PATIENT).toBeGreaterThan(before + 5);
  });

  it('leads a diver back to a boat that has drifted out of sight, by the arrow alone', async () => {
    pool = await visit(browser);
    const { hud, pass, click, press } = pool;
    const shown = (id) => hud.getByTestId(id).innerText();
    await click('Take a boat');
    await pass(5);
    await press('2');
    await pass(10);
    await press('f');
    await pass(5, 's');
    await pass(25, 'd');
    await expect.poll(() => shown('destination'), PATIENT).toBe('Boat');
    expect(Number(await shown('distance'))).toBeGreaterThan(55);
    expect(await hud.getByTestId('arrow').getAttribute('transform')).toMatch(/rotate\(-?180\)/);
    await pass(25, 'a');
    await expect.poll(() => hud.getByTestId('arrow').getAttribute('transform'), PATIENT).toBe('rotate(0)');
    expect(Number(await shown('distance'))).toBeLessThan(15);
    await click('Waypoint');
    await pass(5);
    await expect.poll(() => shown('destination'), PATIENT).toBe('Waypoint');
  });

  it('causes trouble', async () => {
    pool = await visit(browser);
    const { hud, pass, text, click } = pool;
    await dressAndDive();

    await click('Delete props');
    await expect.poll(() => text('sightings'), PATIENT).toBe('On Diver 1: nothing\nOn Diver 2: beam');
    await pass(5);
    for (const [trouble, meanwhile] of [
      ['Change skin', 'On Diver 1: nothing'],
      ['Relog', 'On Diver 2: out of sight'],
      ['Restart resource', `On Diver 1: ${ALL}`],
    ]) {
      await click(trouble);
      await expect.poll(() => text('sightings'), PATIENT).toContain(meanwhile);
      await pass(5);
      expect(await text('sightings'), trouble).toContain(`On Diver 1: ${ALL}\nOn Diver 2: ${ALL}`);
      await hud.getByTestId('gauge').waitFor();
    }
    expect((await pool.log()).match(/Ready to dive/g)).toHaveLength(2);

    await click('Die');
    await pass(5);
    expect(await text('sightings')).toContain(`On Diver 1: ${ALL}`);
    await click('Revive');
    await pass(5);
    expect(await text('vitals')).toContain('Diver 1: health 100, on own tank');
    await click('Cuffs');
    await pool.press('j');
    await pass(5);
    expect(await text('sightings')).toContain(`On Diver 1: ${ALL}\n`);
    await click('Cuffs');
    await hud.getByTestId('gauge').waitFor();

    await click('Hand tank over');
    await pass(5);
    expect(await text('sightings')).toContain('On Diver 1: nothing');
    await hud.getByText('Last breath').waitFor();
    await click('Diver 2');
    await expect.poll(() => text('tank'), PATIENT).toMatch(/Twin Tank \(worn\).*Small Tank\n.*"oxygen"/s);
    await hud.getByTestId('gauge').waitFor();
  });

  it("starts from the owner's file, and tries its changes", async () => {
    const own = '{ "hudUnits": "imperial", "inventory": "mine", "texts": { "en": { "menu_refill": "<i>Pick</i>" } } }';
    pool = await visit(browser, own);
    const { page, hud, pass, text, log, editConfig } = pool;
    await dressAndDive();
    await hud.getByText('psi').waitFor();

    const more = `"hudAnchor": "top-left", "tanks": { "pony": { "capacity": 60, "groups": { "coastguard": 1 } } },
      "refillStations": [{ "position": [1200, -3000, 5], "pricePerMinute": 60 }]`;
    await editConfig(own.replace('"hudUnits": "imperial"', more));
    expect(await log()).toContain('Ready to dive. Tanks: 5, refill stations: 1');
    await hud.locator('[data-anchor="top-left"]').getByTestId('gauge').waitFor();

    await page.getByLabel('Job and grade').fill('coastguard 1');
    await pool.press('Enter');
    await pool.press('7');
    await pass(5);
    expect(await text('tank')).toContain('Pony (worn)');

    await pool.click('Refill a tank at 1200, -3000, 5');
    await pass(5);
    expect(await text('menu')).toContain('<i>Pick</i>');
    await page.getByTestId('menu').getByRole('button', { name: 'Medium Tank' }).click();
    await pass(10);
    expect(await text('slot')).toMatch(/140\s+Money/);

    await pool.command('divegear show 1');
    await expect.poll(log, PATIENT).toContain('wears pony');
  });

  it('rescues the other diver, and gets out of a sinking car, in a wetsuit', async () => {
    pool = await visit(browser);
    const { hud, press, pass, text, click } = pool;
    await click('Other diver runs dry');
    await expect.poll(() => text('notice'), PATIENT).toContain('Put the gear on first');
    await pool.editConfig('{ "wetsuit": true }');
    expect(await text('sightings')).toBe(`On Diver 1: nothing\nOn Diver 2: ${ALL}, wetsuit`);

    await press('2');
    await pass(10);
    await click('Sinking car');
    await pass(15);
    expect(await text('vitals')).toContain('Diver 1: health 100, on own tank');
    // The car is at 22.5 m, and the gauge follows up to a second behind.
    await hud
      .getByTestId('depth')
      .getByText(/^2[0-2]\./)
      .waitFor();
    const bare = await finPixels();
    await press('f');
    await pass(5);
    expect(await text('sightings')).toContain(`On Diver 1: ${ALL}, wetsuit`);
    expect(await finPixels()).toBeGreaterThan(bare + 200);

    await click('Other diver runs dry');
    await pass(5);
    expect(await text('vitals')).toContain('Diver 2: health 100, holding breath');
    await hud.getByText('Share oxygen').waitFor();
    await press('g');
    await pass(5, 'w');
    expect(await text('vitals')).toContain("Diver 2: health 100, on the other's tank");
    await hud.getByText('Sharing oxygen').waitFor();

    await click('Diver 2');
    await pass(5, 'a');
    await hud.getByText("On a buddy's tank").waitFor();
    await pass(5, 'w');
    expect(await text('vitals')).toBe('Diver 1: health 100, in the air\nDiver 2: health 100, in the air');
  });

  it("speaks each language with the owner's texts, and takes the server's commands", async () => {
    const texts = { de: { progress_dress: 'Rein ins Zeug' }, pl: { hud_depth: 'Głębokość' } };
    pool = await visit(browser, JSON.stringify({ texts }));
    const { page, hud, press, pass, text, click, log, command } = pool;
    const picker = page.getByLabel('Language');
    expect(await picker.locator('option').count()).toBe(14 + 1);
    await picker.selectOption('de');
    await pass(5);
    await press('2');
    await pass(5);
    expect(await text('progress')).toContain('Rein ins Zeug');
    await pass(5, 's');
    await hud.getByText('Tiefe').waitFor();

    await picker.selectOption('pl');
    await click('Relog');
    await pass(5);
    await hud.getByText('Głębokość').waitFor();

    for (const line of ['restart nothing', 'stop d4rk_divegear', 'restart d4rk_divegear', 'ensure d4rk_divegear'])
      await command(line);
    await pass(5);
    await command('restart d4rk_divegear');
    await pass(5);
    expect(await log()).toMatch(/No such resource.*is not running.*> ensure.*Ready to dive.*> restart.*Ready to dive/s);
    await hud.getByText('Głębokość').waitFor();

    await pool.editConfig('{}');
    expect(await picker.inputValue()).toBe('pl');
  });

  it('hints only at what would work, and cuts off or covers nothing in a small window', async () => {
    pool = await visit(browser, '{ "hudAnchor": "top-center" }');
    const { page, press, pass, text, click } = pool;
    await page.setViewportSize({ width: 1024, height: 600 });
    await click('Sinking car');
    await expect.poll(() => text('hint'), PATIENT).toMatch(/press 1 to put the gear on/i);
    await press('f');
    await press('2');
    await pass(10);
    await click('Other diver runs dry');
    await pass(5);
    expect(await text('hint')).toContain('Press G to share');
    await press('g');
    await pass(10, 'w');
    await click('Diver 2');
    await pass(5, 'w');
    expect(await text('hint')).toContain('Your tank is empty. Press 3 to refill it');

    await click('Diver 1');
    await expect.poll(() => text('slot'), PATIENT).toContain('Money');
    const isCut = (label) => label.scrollWidth > label.clientWidth || label.scrollHeight > label.clientHeight + 1;
    for (const label of await page.locator('.slot .label').all()) expect(await label.evaluate(isCut)).toBe(false);
    const sea = await page.locator('#stage').boundingBox();
    const hint = await page.getByTestId('hint').boundingBox();
    expect(hint.y + hint.height).toBeLessThanOrEqual(sea.y);
    expect((await page.getByTestId('vitals').first().boundingBox()).y).toBeGreaterThan(sea.y + sea.height);
  });

  it("gives the keys back to the diver, and keeps the browser's globals from the scripts", async () => {
    pool = await visit(browser);
    const { page, press, pass, text, click, log } = pool;
    const editor = page.locator('textarea');
    const slots = await text('slot');
    await click('Text');
    const draft = await editor.inputValue();
    const leavings = {
      'Try it': () => click('Try it'),
      'an item list closed without a choice': () => page.getByLabel('Add an item').focus(),
      'the language list': () => page.getByLabel('Language').focus(),
      'Esc in the draft': () => editor.press('Escape'),
    };
    for (const [name, leave] of Object.entries(leavings)) {
      await leave();
      await page.keyboard.down('s');
      await page.keyboard.down('d');
      expect(await page.evaluate(() => document.activeElement.tagName), name).toBe('BODY');
      await page.keyboard.up('s');
      await page.keyboard.up('d');
    }
    await page.getByLabel('Add an item').focus();
    await pass(5, 's');
    expect(await text('vitals')).toContain('Diver 1: health 100, holding breath');
    expect(await editor.inputValue()).toEqual(draft);
    expect(await text('slot')).toEqual(slots);
    expect(await page.getByLabel('Language').inputValue()).toBe('en');

    await click('Test tools');
    const restarts = async () => (await log()).match(/> restart/g).length;
    await click('Restart resource');
    await press('Space');
    await press('Enter');
    await pass(5, 'w');
    expect(await restarts()).toBe(2);
    // Whoever came to the button by keyboard can still press it.
    await page.getByRole('button', { name: 'Restart resource' }).press('Space');
    await expect.poll(restarts, PATIENT).toBe(3);
    await pass(5);

    const scopes = await pool.page
      .locator('iframe[hidden]')
      .evaluateAll((frames) =>
        frames.map(({ contentWindow }) => ['emitNet', 'fetch', 'performance', 'URL'].filter((n) => n in contentWindow)),
      );
    expect(scopes).toEqual([['emitNet'], ['emitNet'], ['emitNet']]);
  });
});
