// Renders images/src/*.svg to the inventory icons in images/. Run it with `npm run icons`.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { launchChromium } from './chromium';

const sizePx = 256;
const imagesFolder = fileURLToPath(new URL('../images', import.meta.url));
const sourcesFolder = join(imagesFolder, 'src');

async function renderIcon(page: Page, name: string): Promise<void> {
  const svg = readFileSync(join(sourcesFolder, `${name}.svg`)).toString('base64');
  await page.setContent(`<body style="margin:0"><img width="${sizePx}" src="data:image/svg+xml;base64,${svg}">`);
  // Without this check a broken source would be saved as the browser's broken-image sign.
  if (!(await page.evaluate('document.images[0].naturalWidth'))) throw new Error(`${name}.svg is not valid SVG.`);
  await page.screenshot({ path: join(imagesFolder, `${name}.png`), omitBackground: true });
}

const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: sizePx, height: sizePx } });
  for (const file of readdirSync(sourcesFolder).filter((entry: string) => entry.endsWith('.svg'))) {
    const name = basename(file, '.svg');
    await renderIcon(page, name);
    console.log(`images/${name}.png`);
  }
} finally {
  await browser.close();
}
