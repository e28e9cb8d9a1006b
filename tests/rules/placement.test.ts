import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keepOnScreen } from '../../nui/placement';

const SCREEN = { width: 1920, height: 1080 };
const PANEL = { width: 380, height: 200 };
const ROUNDING = 1e-6;

describe("the HUD's place", () => {
  it.each([
    [
      { x: 1500, y: 850 },
      { x: 1500, y: 850, hasBannersBelow: false },
    ],
    [
      { x: 32, y: 10 },
      { x: 32, y: 10, hasBannersBelow: true },
    ],
    [
      { x: -70, y: 4000 },
      { x: 0, y: 880, hasBannersBelow: false },
    ],
  ])('is as near to %j as it can be', (wanted, place) => {
    expect(keepOnScreen(wanted, PANEL, 110, SCREEN)).toEqual({ ...place, shrink: 1 });
  });

  it('has the panel and its banners on the screen, whatever is asked', () => {
    const pixels = (min, max) => fc.integer({ min, max });
    const point = fc.record({ x: pixels(-9000, 9000), y: pixels(-9000, 9000) });
    const size = fc.record({ width: pixels(100, 4000), height: pixels(100, 3000) });
    fc.assert(
      fc.property(point, size, pixels(0, 1500), size, (wanted, panel, banners, screen) => {
        const { x, y, shrink, hasBannersBelow } = keepOnScreen(wanted, panel, banners, screen);
        const top = hasBannersBelow ? y : y - banners * shrink;
        const right = screen.width - x - panel.width * shrink;
        const bottom = screen.height - top - (panel.height + banners) * shrink;
        expect(Math.min(x, top, right, bottom)).toBeGreaterThan(-ROUNDING);
        if (shrink < 1) expect(Math.min(x + right, top + bottom)).toBeLessThan(ROUNDING);
      }),
    );
  });
});
