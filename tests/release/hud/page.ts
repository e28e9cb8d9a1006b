import { findChromium, NO_CHROMIUM } from '../../../scripts/chromium';

/** For `describe.skipIf`. */
export function lacksChromium(): boolean {
  if (findChromium()) return false;
  // Not the console: the runner may hide what a skipped file logs.
  process.stderr.write(`Browser tests skipped. ${NO_CHROMIUM}\n`);
  return true;
}
