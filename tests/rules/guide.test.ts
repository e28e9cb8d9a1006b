import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { guideOf } from '../../src-client/rules/guide';

const NONE = { target: null, waypoint: null, boat: null, entry: null };
const HERE = [0, 0, -10];
const axis = fc.double({ min: -8000, max: 8000, noNaN: true });

describe('the guide', () => {
  it("has the angle of the place in the camera's own axes, for any heading and place", () => {
    const yaws = fc.double({ min: -720, max: 720, noNaN: true });
    const holds = fc.property(axis, axis, axis, axis, yaws, (x, y, east, north, yaw) => {
      const meters = Math.hypot(east, north);
      fc.pre(meters > 0.1);
      const { angle, distance } = guideOf({ ...NONE, entry: [x + east, y + north, 0] }, [x, y, -10], yaw);
      const [sin, cos] = [Math.sin, Math.cos].map((of) => of((yaw * Math.PI) / 180));
      const ahead = north * cos - east * sin;
      const right = east * cos + north * sin;
      expect(Math.abs(angle)).toBeLessThanOrEqual(180);
      expect(distance * Math.cos((angle * Math.PI) / 180)).toBeCloseTo(ahead, 4);
      expect(distance * Math.sin((angle * Math.PI) / 180)).toBeCloseTo(right, 4);
    });
    fc.assert(holds, { seed: 24, numRuns: 500 });
  });

  it('has north on the right of a diver who looks west', () => {
    expect(guideOf({ ...NONE, entry: [0, 50, 0] }, HERE, 90)).toEqual({ to: 'entry', distance: 50, angle: 90 });
  });

  it('points at the first of a target, a waypoint within 1 km, the boat and the entry', () => {
    const all = {
      target: { position: [3, 4, -25], label: 'Wreck' },
      waypoint: [0, 1000, 0],
      boat: [1, 0, 0],
      entry: HERE,
    };
    expect(guideOf(all, HERE, 0)).toMatchObject({ to: 'target', label: 'Wreck', distance: 5, height: -15 });
    expect(guideOf({ ...all, target: null }, HERE, 0).to).toBe('waypoint');
    expect(guideOf({ ...all, target: null, waypoint: [0, 1001, 0] }, HERE, 0).to).toBe('boat');
    expect(guideOf({ ...NONE, entry: HERE }, HERE, 0).to).toBe('entry');
    expect(guideOf(NONE, HERE, 0)).toBeNull();
  });
});
