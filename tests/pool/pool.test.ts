import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, inject, it } from 'vitest';
import { launchChromium } from '../../scripts/chromium';
import { servePool } from '../../sim/pool/node/serve';
import { lacksChromium } from '../hud/page';
import { visit } from './visit';

const ALL = 'mask, tank, torch';
const PATIENT = { timeout: 30_000 };
let folder: string;
let configFile: string;
let server: Awaited<ReturnType<typeof servePool>>;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'divegear-pool-'));
  configFile = join(folder, 'config.jsonc');
  server = await servePool(inject('installed'), configFile);
});
afterEach(() => rmSync(configFile, { force: true }));
afterAll(() => {
  server?.close();
  rmSync(folder, { recursive: true });
});

describe("the pool's server", () => {
  it('sends only what the simulator reads', async () => {
    const { files } = await (await fetch(`${server.url}folder.json`)).json();
    expect(Object.keys(files).filter((path) => !/^(dist|locales)\//.test(path))).toEqual([
      'config.example.jsonc',
      'items_for_ox_inventory.lua',
      'scripts/unbuilt.js',
    ]);
    expect((await fetch(`${server.url}resource/fxmanifest.lua`)).status).toBe(404);
  });

  it('answers only to its own address', async () => {
    const response = await new Promise((resolve) => get(server.url, { headers: { host: 'pool.invalid' } }, resolve));
    expect(response.resume().statusCode).toBe(403);
  });
});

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

  it('plays a whole dive', async () => {
    pool = await visit(browser, server.url);
    const { page, hud, press, pass, text, click } = pool;
    expect(await page.locator('header').innerText()).toMatch(/simulation/i);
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

  it('causes trouble', async () => {
    pool = await visit(browser, server.url);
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
    expect(await text('sightings')).toContain('On Diver 1: nothing');
    await click('Revive');
    await dressAndDive();
    await hud.getByTestId('gauge').waitFor();

    await click('Hand tank over');
    await pass(5);
    expect(await text('sightings')).toContain('On Diver 1: nothing');
    await hud.getByTestId('gauge').waitFor({ state: 'detached' });
    await click('Diver 2');
    await expect.poll(() => text('tank'), PATIENT).toMatch(/Twin Tank \(worn\).*Small Tank\n.*"oxygen"/s);
    await hud.getByTestId('gauge').waitFor();
  });

  it("starts from the owner's config, and edits it without writing it", async () => {
    const own = '{ "hudUnits": "imperial", "texts": { "en": { "menu_refill": "<i>Pick</i>" } } }';
    writeFileSync(configFile, own);
    pool = await visit(browser, server.url);
    const { page, hud, pass, text, log, editConfig } = pool;
    expect(await page.locator('textarea').inputValue()).toBe(own);
    await dressAndDive();
    await hud.getByText('psi').waitFor();

    await editConfig('{ "hudScale": "<b>big</b>" }', 'Check only');
    expect(await log()).toContain('config.jsonc: hudScale is "<b>big</b>"; it must be');
    await pool.click('Restart resource');
    await pass(5);
    await hud.getByText('psi').waitFor();

    await editConfig('{\n"hudScale" 2 }', 'Apply and restart');
    expect(await log()).toMatch(/config.jsonc: line 2: .*Diving is off/s);

    const more = `"hudAnchor": "top-left", "tanks": { "pony": { "capacity": 60, "groups": { "police": 1 } } },
      "refillStations": [{ "position": [1200, -3000, 5], "pricePerMinute": 60 }]`;
    await editConfig(own.replace('"hudUnits": "imperial"', more), 'Apply and restart');
    expect(await log()).toContain('Ready to dive. Tanks: 5, refill stations: 1.');
    await hud.locator('[data-anchor="top-left"]').getByTestId('gauge').waitFor();

    await page.getByLabel('Add an item').selectOption('pony');
    await page.getByLabel('Job and grade').fill('police 1');
    await pool.press('Enter');
    await pool.press('7');
    await pass(5);
    expect(await text('tank')).toContain('pony (worn)');

    await pool.click('Refill a tank at 1200, -3000, 5');
    await pass(5);
    expect(await text('menu')).toContain('<i>Pick</i>');
    await page.getByTestId('menu').getByRole('button', { name: 'Medium Tank' }).click();
    await pass(10);
    expect(await text('slot')).toMatch(/140\s+Money/);

    await page.getByLabel('Server command').fill('divegear show 1');
    await pool.press('Enter');
    await expect.poll(log, PATIENT).toContain('wears pony');
    expect(readFileSync(configFile, 'utf8')).toBe(own);
  });

  it("keeps the browser's globals from the scripts", async () => {
    pool = await visit(browser, server.url);
    const scopes = await pool.page
      .locator('iframe[hidden]')
      .evaluateAll((frames) =>
        frames.map(({ contentWindow }) => ['emitNet', 'fetch', 'performance', 'URL'].filter((n) => n in contentWindow)),
      );
    expect(scopes).toEqual([['emitNet'], ['emitNet'], ['emitNet']]);
  });
});
