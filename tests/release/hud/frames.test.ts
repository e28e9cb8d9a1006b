import { describe, expect, it } from 'vitest';
import { launchChromium } from '../../../scripts/chromium';
import { pageFrames } from '../../../scripts/page-cost';
import { nodeHost } from '../../../sim/node/host';
import * as h from '../../support/helpers';
import { lacksChromium } from './page';

// A count, not a time: a slow machine draws fewer frames, never more.
describe.skipIf(lacksChromium())('the built page draws', () => {
  async function framesIn(state) {
    const browser = await launchChromium();
    return pageFrames({ host: nodeHost, folder: h.folder, framework: 'qbox' }, browser, state).finally(() =>
      browser.close(),
    );
  }

  it('no frame while it is hidden', async () => {
    expect(await framesIn('hidden')).toBe(0);
  });

  it('at most 5 frames a second for a diver in danger who holds still', async () => {
    const frames = await framesIn('in danger');
    expect(frames).toBeGreaterThan(0);
    expect(frames).toBeLessThanOrEqual(5);
  });
});
