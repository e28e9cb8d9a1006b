import { openFile, openPage } from './open';

/** Opens the pool and pauses it. Time then passes only by its own "+5 s" button, whatever the computer's speed. */
export async function visit(browser, config = '{}') {
  const { page, faults } = await openPage(browser);
  await openFile(page, config);

  const hud = page.frameLocator('iframe[title="HUD"]');
  const click = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
  const text = async (id: string) => (await page.getByTestId(id).allInnerTexts()).join('\n');
  const log = () => page.getByRole('log').innerText();

  async function seconds() {
    const [minutes, rest] = (await text('clock')).split(':').map(Number);
    return minutes * 60 + rest;
  }

  async function pass(duration: number, heldKey?: string) {
    const until = (await seconds()) + duration;
    if (heldKey) await page.keyboard.down(heldKey);
    await page.getByRole('button', { name: '+5 s' }).click({ clickCount: duration / 5 });
    while ((await seconds()) < until) await page.evaluate(() => new Promise(requestAnimationFrame));
    if (heldKey) await page.keyboard.up(heldKey);
  }

  async function editConfig(config: string) {
    await click('Text');
    await page.getByRole('textbox', { name: 'config.jsonc' }).fill(config);
    await click('Try it');
    await click('Test tools');
    await pass(5);
  }

  async function command(line: string) {
    await page.getByLabel('Server command').fill(line);
    await page.keyboard.press('Enter');
  }

  await click('Pause');
  await click('Test tools');
  const press = (key: string) => page.keyboard.press(key);
  return { page, hud, faults, click, press, text, log, seconds, pass, editConfig, command };
}
