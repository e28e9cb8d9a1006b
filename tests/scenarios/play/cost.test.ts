import { describe, expect, it } from 'vitest';
import { bystanderCost, clientCost, crowdCost, restoreWork, serverCost } from '../../../scripts/costs';
import { nodeHost } from '../../../sim/node/host';
import * as h from '../../support/helpers';

const bench = { host: nodeHost, folder: h.folder, framework: h.FRAMEWORK };

// Counts only. Time and heap are for `npm run bench`.
describe('the cost', () => {
  const client = (state) => clientCost(bench, state);

  it('is nothing without a diver', () => {
    for (const cost of [client('nobody'), serverCost(bench, 0)])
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
    const { byName } = client('beam');
    h.expectNear(byName.DrawSpotLightWithShadow, 60, 0.1);
    h.expectNear((client('beam').calls - client('diving').calls) / 60, 3, 0.02);
  });

  it('of each player in scope is at most 3 calls a second for a diver, also within reach', () => {
    const [alone, among] = [1, 41].map((count) => crowdCost(bench, count, 1).calls);
    expect([among > alone, among - alone <= 3 * 40]).toEqual([true, true]);
  });

  it('is the same for a bystander whether divers can share or not', () => {
    const [off, on] = [false, true].map((sharing) => bystanderCost({ ...bench, settings: { sharing } }).calls);
    expect([on, on > 0]).toEqual([off, true]);
  });

  it('includes no props for far divers', () => {
    expect(crowdCost(bench, 20, 10, 4).props).toBe(12);
  });

  it('on the server is at most 10 calls a second for each diver, with one write in 15 s', () => {
    const { calls, writes } = serverCost(bench, 50);
    expect([calls > 0, calls / 50 <= 10]).toEqual([true, true]);
    h.expectNear((15 * writes) / 50, 0.98, 0.02);
  });

  it('of restoring is the same for each diver, however many there are', async () => {
    const [few, many] = [await restoreWork(bench, 10), await restoreWork(bench, 100)];
    h.expectNear(many / few, 1, 0.2);
  });

  it('includes a client bundle of at most 90 KB', () => {
    expect(Buffer.byteLength(h.folder.files['dist/client.js'])).toBeLessThanOrEqual(90_000);
  });
});
