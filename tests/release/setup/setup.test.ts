import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { launchChromium } from '../../../scripts/chromium';
import * as h from '../../support/helpers';
import { lacksChromium } from '../hud/page';
import { openFile, openPage } from '../pool/open';
import { keyboard, mouse } from './hands';
import { ownerOf, serverFrom } from './owner';

const HANDS = { mouse, keyboard };
const STATION = [-794.512, -1510.8, 1.6];

describe.skipIf(lacksChromium())('setup.html', () => {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  let opened = [];

  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    for (const { page } of opened) await page.close();
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
    opened = [];
  });
  afterAll(() => browser?.close());

  /** With a `file`, it is opened. With a `framework`, the form is then open. */
  async function begin({ file, framework, hands = 'mouse', viewport } = {}) {
    opened.push(await openPage(browser, viewport));
    const { page } = opened.at(-1);
    const owner = ownerOf(page, HANDS[hands](page));
    if (file === undefined) await HANDS[hands](page).press(page.getByRole('button', { name: 'Start anew' }));
    else await openFile(page, file);
    if (!framework) return { page, owner };
    // A paused pool leaves the processor to the test.
    await owner.button('Pause').dispatchEvent('click');
    await owner.tick(page.getByLabel(framework, { exact: true }));
    await owner.press('Next: settings');
    return { page, owner };
  }

  const textOf = async ({ page, owner }) => {
    await owner.press('Text');
    return page.getByRole('textbox', { name: 'config.jsonc' }).inputValue();
  };

  it.each([
    ['Qbox', 'mouse', 'qbox', 100, 'group.admin'],
    ['Qbox', 'keyboard', 'qbox', 100, 'group.admin'],
    ['QBCore', 'mouse', 'qb', 200, 'qbcore.admin'],
    ['ESX', 'keyboard', 'esx', undefined, 'group.owner'],
  ])(
    'sets %s up by %s, and the server starts from what it hands over',
    async (framework, hands, simulated, gearSeconds, admin) => {
      const { page, owner } = await begin({ framework, hands });
      const small = await owner.openTank(h.SMALL);
      await owner.type(small.getByLabel('Oxygen (seconds)'), '240');
      await owner.openTank('diving_tank_xl');
      expect(await small.getByTestId('times').innerText()).toMatch(/04:00 at the surface.*02:00 at 30 m/s);
      await owner.press('Remove Twin Tank');
      await owner.addTank('An ordinary tank', 'Rescue Tank');
      await owner.addTank('A tank for police');
      await owner.press('Stations');
      await owner.addStation(`vec4(${STATION.join(', ')}, 91.25)`, '12,5');
      await owner.press('Gauge');
      await owner.choose(page.getByLabel('Place'), 'Top left');
      const first = await owner.handOver();
      expect(first.fileName).toBe('config.jsonc');
      expect(first.steps.includes('Move the folder qbx_divegear')).toBe(simulated === 'qbox');
      expect(h.logOf((await serverFrom(simulated, first)).server)).toMatch(/^Ready to dive[^\n]*$/);

      const again = await begin({ file: first.config, framework, hands });
      await again.owner.addTank('A spare air');
      await again.owner.press('Keys');
      await again.owner.type(again.page.getByLabel('Torch key'), 'F7');
      const second = await again.owner.handOver();
      expect(second.items.match(/\['\w+'\]/g)).toEqual(["['spare_air']"]);

      const world = await serverFrom(simulated, first, second);
      const officer = h.arrive(world, { tank: 'police_tank', metadata: { oxygen: 1080 }, at: 'shore' });
      const heldBy = (name) => {
        h.callServer(world, 'removeGear', officer.id);
        const isWorn =
          world.framework.definitions[name] &&
          officer.inventory.add(name) &&
          h.callServer(world, 'equipGear', officer.id, { tank: name });
        return isWorn ? h.serverStateOf(officer).capacity : null;
      };
      Object.assign(officer.inventory, { groups: { police: 0 }, onDuty: false });
      expect(h.callServer(world, 'equipGear', officer.id, { tank: 'police_tank' })).toBe(false);
      officer.inventory.onDuty = true;
      h.use(officer, officer.tank, 7);
      h.addCash(officer, 100);
      officer.body.teleport(STATION);
      expect([...officer.screen.zones.values()].map(({ coords }) => coords)).toEqual([
        STATION.map((axis) => expect.closeTo(axis)),
      ]);
      officer.body.vehicle = 'submarine';
      world.run(3);
      officer.screen.selectZone();
      world.run(1);
      officer.screen.choose(0);
      world.run(7);
      expect(h.cashOf(officer)).toBe(75);
      expect([h.SMALL, 'diving_tank_xl', 'rescue_tank', 'spare_air'].map(heldBy)).toEqual([240, null, 600, 60]);
      expect(h.callServer(world, 'getTanks', officer.id).find(({ tank }) => tank === 'diving_gear')?.capacity).toBe(
        gearSeconds,
      );
      expect(officer.page.messages.find(({ setup }) => setup).setup.look.hudAnchor).toBe('top-left');
      expect(officer.game.bindings.get('divelight').key).toBe('F7');
      expect(world.staff.allows(admin, 'command.divegear')).toBe(true);
      expect(h.warningsOf(world.server)).toEqual([]);
    },
  );

  it('refuses an edit beside its field, says so again at the end, and writes only what differs', async () => {
    const session = await begin({ file: '// mine\n{ hudScale: 2 /* big */ }', framework: 'ESX' });
    const { page, owner } = session;
    const enter = async (label, text) => {
      await owner.type(page.getByLabel(label, { exact: true }), text);
      await page.keyboard.press('Enter');
      return (await page.getByRole('alert').allInnerTexts()).join();
    };
    await owner.press('Gauge');
    expect(await enter('Size', '1')).toBe('');
    expect(await enter('Volume', 'loud')).toBe('Not taken. It is "loud"; it must be a number from 0 to 1.');
    await owner.press('Times');
    expect(await enter('A refill (milliseconds)', '5.000')).toContain('Write 5000 for the large number');
    expect(await enter('A refill (milliseconds)', '5000')).toBe('');
    await owner.press('Keys');
    await enter('Torch key', 'g');
    await page.getByText('It is "G", and so is shareKey').waitFor();
    await enter('Torch key', 'Y');
    await owner.press('3. Save and install');
    expect(await page.getByRole('alert').innerText()).toMatch(/^This change is not in the file, .* Gauge: Volume/);
    expect(await textOf(session)).toBe('// mine\n{ /* big */\n  "torchKey": "Y"\n}');
  });

  it('takes back the settings of an answer that is changed', async () => {
    const session = await begin({ framework: 'Qbox' });
    const { page, owner } = session;
    await owner.press('1. Your server');
    for (const answer of ['trx_divingjob', 'esx_scuba', 'None: everyone']) await owner.tick(page.getByLabel(answer));
    expect((await textOf(session)).replace(/\/\/.*|\s/g, '')).toBe('{"inventory":"none"}');
  });

  it.each(['esx_scuba', 'trx_divingjob'])('hands over all that a switch from %s needs', async (old) => {
    const { page, owner } = await begin({ framework: 'ESX' });
    await owner.press('1. Your server');
    await owner.tick(page.getByLabel(old));
    const handOver = await owner.handOver();
    expect(handOver.steps).toMatch(/search it for .*(scuba_set|dive_tank_ccr)/);
    expect(h.logOf((await serverFrom('esx', handOver)).server)).toMatch(/^Ready to dive[^\n]*$/);
  });

  it('opens a file with a mistake as text, at its line, and saves nothing until it is mended', async () => {
    const file = `{\n  "tanks": {\n    "pony": { "capacity": 60, /* ${'long '.repeat(15)} */ "torch": false,\n    "b": { "capacity": 70 }\n  }\n}`;
    const { page, owner } = await begin({ file, viewport: { width: 800, height: 700 } });
    const editor = page.getByRole('textbox', { name: 'config.jsonc' });
    expect(await editor.inputValue()).toBe(file);
    expect(await page.getByTestId('verdict').innerText()).toContain('line 3: a } is missing.');
    expect(await owner.button('3. Save and install').isDisabled()).toBe(true);
    const heights = await page.locator('.excerpt').evaluateAll((rows) => rows.map((row) => row.clientHeight));
    expect(heights).toEqual(Array(3).fill(heights[2]));
    await page.getByTestId('clock').waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(800);

    await page.keyboard.press('ArrowLeft');
    await page.keyboard.type(' }');
    await page.getByText('The server would accept this.').waitFor();
    expect(await owner.button('1. Your server').isEnabled()).toBe(true);
  });

  it.each(['ox_inventory', 'Another one'])(
    'hands over the items, and a whole restart, for a change to %s',
    async (inventory) => {
      const { page, owner } = await begin({ file: '{ "inventory": "none" }', framework: 'ESX' });
      await owner.press('1. Your server');
      await owner.tick(page.getByLabel(inventory));
      const { steps, items } = await owner.handOver();
      expect(steps + items).toContain('diving_tank_xl');
      expect(steps).toContain('Restart the whole server');
    },
  );

  it('knows the items of a file that had to be mended, and gives them all on request', async () => {
    const { page, owner } = await begin({ file: '{ "gearItem": "scuba_mask"' });
    await page.getByRole('textbox', { name: 'config.jsonc' }).fill('{ "gearItem": "scuba_mask" }');
    await owner.press('1. Your server');
    await owner.tick(page.getByLabel('ESX', { exact: true }));
    expect((await owner.handOver()).items).toBe('');
    await owner.tick(page.getByLabel('Give me all items'));
    expect((await owner.handOver()).items).toContain("['scuba_mask']");
  });

  it("keeps a station's card open through a change, and shows its price in the pool", async () => {
    const file = '{ "refillStations": [{ "position": [20, 0, 1], "pricePerMinute": 10 }] }';
    const { page, owner } = await begin({ file, framework: 'Qbox' });
    const card = page.getByTestId('station-1');
    await owner.press('Stations');
    await card.locator('summary').click();
    await owner.type(card.getByLabel('Price per minute'), '$20');
    await page.keyboard.press('Tab');
    await card.getByText('$100 for an empty Small Tank').waitFor();
    expect(await card.getByLabel('Position').isVisible()).toBe(true);
    for (const name of ['Try it', '4×']) await owner.press(name);
    await page.getByRole('log').getByText('Ready to dive').nth(1).waitFor();
    for (const name of ['Empty my tanks', 'Refill a tank at 20, 0, 1']) await owner.press(name);
    await page.getByTestId('menu').getByText('$100').waitFor();
  });

  it('gives each tank without Latin letters a name of its own', async () => {
    const session = await begin({ framework: 'ESX' });
    for (const label of ['小', '大']) await session.owner.addTank('An ordinary tank', label);
    await session.owner.press('Remove 大');
    for (const label of ['中', '特大']) await session.owner.addTank('An ordinary tank', label);
    expect((await textOf(session)).match(/diving_tank_\d/g)).toEqual([
      'diving_tank_1',
      'diving_tank_2',
      'diving_tank_3',
    ]);
  });

  it.each([250_001, 20_000_000])('refuses a file of %d characters', async (size) => {
    const { page } = await begin({ file: ' '.repeat(size) });
    expect(await page.getByRole('alert').innerText()).toContain('is longer than 250000 characters');
  });

  it('asks before leaving only while a change is unsaved', async () => {
    const { page, owner } = await begin({ framework: 'ESX' });
    const asks = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    expect(await asks()).toBe(false);
    await owner.addTank('A rebreather');
    const asked = page.waitForEvent('dialog');
    await page.evaluate(() => void setTimeout(() => location.reload()));
    const dialog = await asked;
    expect(dialog.type()).toBe('beforeunload');
    await dialog.dismiss();
    await owner.handOver();
    expect(await asks()).toBe(false);
  });

  it.each([
    ['Qbox', 'qbox'],
    ['QBCore', 'qb'],
  ])('keeps a name as text, on the page and in the Lua for %s', async (framework, simulated) => {
    const label = `<img src=x> O'Neil\\', x = os.exit() --]] 海`;
    const { page, owner } = await begin({ framework });
    await owner.addTank('An ordinary tank', label);
    expect(await page.locator('.card b').allTextContents()).toContain(label);
    await owner.press('Try it');
    await page.locator('.slot').getByText(label).waitFor();
    const world = await serverFrom(simulated, await owner.handOver());
    expect(world.framework.definitions['img_src_x_o_neil_x_os_exit_--'].label).toBe(label);
  });
});
