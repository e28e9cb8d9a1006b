import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { findChromium, launchChromium } from '../../../scripts/chromium';

const { platform } = process;
const pretend = (value) => Object.defineProperty(process, 'platform', { value });
let folder = '';

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'divegear-'));
  vi.stubEnv('CHROME_PATH', '');
  vi.stubEnv('PATH', [join(folder, 'missing'), folder].join(delimiter));
});

afterEach(() => {
  pretend(platform);
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

it.each([
  ['linux', 'google-chrome'],
  ['win32', 'msedge.exe'],
])('finds a browser on the PATH of %s, unless CHROME_PATH names one', (system, name) => {
  mkdirSync(join(folder, 'chromium'));
  writeFileSync(join(folder, name), '');
  pretend(system);
  expect(findChromium()).toBe(join(folder, name));
  vi.stubEnv('CHROME_PATH', 'elsewhere');
  expect(findChromium()).toBe('elsewhere');
});

it('names the fix when there is none', async () => {
  expect(findChromium()).toBeUndefined();
  await expect(launchChromium()).rejects.toThrow('CHROME_PATH');
});
