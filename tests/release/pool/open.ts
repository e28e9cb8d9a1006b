import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inject } from 'vitest';

/** Opens setup.html from the unpacked zip, offline. Any error or request is noted in `faults`. */
export async function openPage(browser, viewport = { width: 1366, height: 768 }) {
  const page = await browser.newPage({ viewport, reducedMotion: 'reduce', offline: true });
  const url = pathToFileURL(join(inject('installed'), 'setup.html')).href;
  const faults = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => request.url() === url || faults.push(`Request to ${request.url()}`));
  await page.goto(url);
  return { page, faults };
}

export function openFile(page, content) {
  const file = { name: 'config.jsonc', mimeType: 'text/plain', buffer: Buffer.from(content) };
  return page.locator('input[type=file]').setInputFiles(file);
}
