import { describe, expect, it } from 'vitest';
import { bystanderCost, clientCost, crowdCost, restoreWork, serverCost } from '../../../scripts/costs';
import { logCost } from '../../../scripts/log-cost';
import { nodeHost } from '../../../sim/node/host';
import * as h from '../../support/helpers';

// Counts only. Time and heap are for `npm run bench`.
describe.each(['qbox', 'qb'])('the cost on %s', (framework) => {
  const bench = { host: nodeHost, folder: h.folder, framework };
  const client = (state) => clientCost(bench, state);

  it('is nothing without a diver', () => {
    for (const cost of [client('nobody'), serverCost(bench, 0)])
      expect(cost).toMatchObject({ calls: 0, wakeUps: 0, timers: 0 });
  });

  it.each([
    ['land', 19],
    ['diving', 48],
    ['descending', 48],
  ])('in the state "%s" is at most %d calls and 6 wake-ups a second', (state, most) => {
    const { calls, wakeUps } = client(state);
    expect(calls).toBeGreaterThan(0);
    expect(calls).toBeLessThanOrEqual(most);
    expect(wakeUps).toBeLessThanOrEqual(6);
  });

  it('on the server is at most 10 calls a second for each diver, with one write in 15 s', () => {
    const { calls, writes } = serverCost(bench, 50);
    expect(calls).toBeGreaterThan(0);
    expect(calls / 50).toBeLessThanOrEqual(10);
    h.expectNear((15 * writes) / 50, 0.98, 0.02);
  });
});

describe('the cost', () => {
  const bench = { host: nodeHost, folder: h.folder, framework: h.FRAMEWORK };
  const client = (state) => clientCost(bench, state);

  it('of diving is measured with the guide at work', () => {
    const { byName } = client('descending');
    expect(byName.GetGameplayCamRot).toBeGreaterThan(3);
    expect(byName.GetBlipInfoIdCoord).toBeGreaterThan(0.8);
    expect(byName.GetEntityCoords).toBeGreaterThan(byName.GetGameplayCamRot + 0.8);
  });

  it('of a beam is 3 calls a frame', () => {
    const { byName } = client('beam');
    h.expectNear(byName.DrawSpotLightWithShadow, 60, 0.1);
    h.expectNear((client('beam').calls - client('diving').calls) / 60, 3, 0.02);
  });

  describe.each(['in reach', 'out of reach'])('with the players who have no gear %s', (others) => {
    it('is at most 70 calls a second for a diver among 100 of them', () => {
      const { calls } = crowdCost(bench, 101, 1, 1, others);
      expect(calls).toBeGreaterThan(crowdCost(bench, 1, 1).calls);
      expect(calls).toBeLessThanOrEqual(70);
    });
  });

  // With a buddy in reach the search ends, which costs less.
  it('is at most 1,150 calls a second among 200 players, of whom 30 are lit divers', () => {
    const { calls, props, byName } = crowdCost(bench, 200, 30, 30, 'out of reach');
    expect(props).toBe(90);
    expect(Math.round(byName.DrawSpotLightWithShadow / 60)).toBe(4);
    expect(calls).toBeLessThanOrEqual(1150);
  });

  it('is the same for a bystander whether divers can share or not', () => {
    const [off, on] = [false, true].map((sharing) => bystanderCost({ ...bench, settings: { sharing } }).calls);
    expect(on).toEqual(off);
    expect(on > 0).toBe(true);
  });

  it('includes no props for far divers', () => {
    expect(crowdCost(bench, 20, 10, 4).props).toBe(12);
  });

  it('of restoring is the same for each diver, however many there are', async () => {
    const [few, many] = [await restoreWork(bench, 10), await restoreWork(bench, 100)];
    h.expectNear(many / few, 1, 0.2);
  });

  it('includes a client bundle of at most 90 KB', () => {
    expect(Buffer.byteLength(h.folder.files['dist/client.js'])).toBeLessThanOrEqual(90_000);
  });
});

it('the dive log costs no more for each character among ten times as many', () => {
  const [few, many] = [20, 200].map((count) => logCost({ host: nodeHost, folder: h.folder, framework: 'qbox' }, count));
  expect(many.start.calls).toBeLessThanOrEqual(few.start.calls);
  expect(many.diveEnd.calls).toEqual(few.diveEnd.calls);
  expect(many.diveEnd.calls > 0).toBe(true);
});
