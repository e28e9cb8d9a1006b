import { describe, expect, it } from 'vitest';
import { clientCost, crowdCost, serverCost } from '../../scripts/costs';
import { nodeHost } from '../../sim/node/host';
import * as h from './helpers';

// Counts only. Time and heap are for `npm run bench`.
describe('the cost', () => {
  const client = (state) => clientCost(nodeHost, h.folder, state);

  it('is nothing without a diver', () => {
    for (const cost of [client('nobody'), serverCost(nodeHost, h.folder, 0)])
      expect(cost).toMatchObject({ calls: 0, wakeUps: 0, timers: 0 });
  });

  it.each([
    ['land', 20],
    ['diving', 48],
    ['descending', 48],
  ])('in the state "%s" is at most %d calls and 6 wake-ups a second', (state, most) => {
    const { calls, wakeUps } = client(state);
    expect(calls).toBeGreaterThan(0);
    expect(calls).toBeLessThanOrEqual(most);
    expect(wakeUps).toBeLessThanOrEqual(6);
  });

  it('of a beam is 3 calls a frame', () => {
    expect((client('beam').calls - client('diving').calls) / 60).toBeCloseTo(3, 2);
  });

  it('follows the geared, not the players, and far divers get no props', () => {
    const [few, many] = [10, 60].map((count) => crowdCost(nodeHost, h.folder, count, 10, 4));
    h.expectNear(many.calls / few.calls, 1, 0.01);
    expect(many.props).toBe(12);
  });

  it('on the server is the same for each diver, with one write in 15 s', () => {
    const [few, many] = [5, 50].map((divers) => serverCost(nodeHost, h.folder, divers));
    h.expectNear(many.calls / few.calls, 10, 0.1);
    h.expectNear((15 * many.byName['ox_inventory.SetMetadata']) / 50, 0.98, 0.02);
    expect(many.byName['ox_inventory.GetInventory']).toBeUndefined();
  });

  it('includes a client bundle of at most 60 KB', () => {
    expect(Buffer.byteLength(h.folder.files['dist/client.js'])).toBeLessThanOrEqual(60_000);
  });
});
