import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { count, judge, MARGIN_SECONDS, newMeter, withEstimatePaid, withNewFill } from '../../src-server/rules/meter';
import { isImplausible, strikesAfter } from '../../src-server/rules/suspicion';
import { drainAt } from '../../src-shared/oxygen';
import { between, check } from '../support/arbitrary';

const USUAL = { decayRate: 1, depthDecay: true, maxDecayFactor: 4 };
const drains = fc.record({
  decayRate: between(0.1, 5),
  depthDecay: fc.boolean(),
  maxDecayFactor: between(1, 8),
  tooDeepDepth: between(10, 140),
  tooDeepDecayFactor: fc.constantFrom(1, 3),
});

/** A server that counts once a second and hears reports. Times are in seconds. */
function newServer(settings = USUAL, drainFactor = 1) {
  const server = {
    meter: newMeter(0, 0),
    depthMeters: null,
    paid: 0,
    strikes: 0,
    accusations: 0,
    countAt(seconds, heardSeconds = seconds) {
      const { depthMeters } = server;
      const stretch = {
        nowMs: 1000 * seconds,
        heardAtMs: 1000 * heardSeconds,
        depthMeters,
        drainFactor,
        oxygenLeft: 1e9,
      };
      server.meter = count(server.meter, stretch, settings);
    },
    runUntil(seconds) {
      for (let next = server.meter.countedAtMs / 1000 + 1; next < seconds; next++) server.countAt(next);
      server.countAt(seconds);
    },
    hear(seconds, total, depthMeters) {
      server.runUntil(seconds);
      const judgement = judge(server.meter, total, drainFactor, settings);
      server.strikes = strikesAfter(server.strikes, judgement, drainAt(0, drainFactor, settings));
      server.accusations += Number(isImplausible(server.meter, judgement, server.strikes, 300));
      Object.assign(server, { meter: judgement.meter, depthMeters, paid: server.paid + judgement.charged });
      return judgement;
    },
    payEstimate() {
      server.paid += server.meter.estimate;
      server.meter = withEstimatePaid(server.meter);
    },
  };
  return server;
}

describe('the bounds', () => {
  it('charge an honest diver exactly within one dive, and never accuse one whose lag stays under the margin', () => {
    const leg = fc.record({ seconds: between(1, 15), depth: fc.option(between(0, 150)), lag: between(0, 4.9) });
    check(
      fc.property(drains, between(0.1, 5), fc.array(leg, { maxLength: 60 }), (settings, factor, legs) => {
        const server = newServer(settings, factor);
        let [total, sentAt, arrivedAt, dives] = [0, 0, 0, 0];
        for (const { seconds, depth, lag } of legs) {
          arrivedAt = Math.max(arrivedAt, sentAt + lag);
          const wasUp = server.depthMeters === null;
          server.hear(arrivedAt, total, depth);
          if (dives <= 1) expect(server.paid).toBeCloseTo(total, 6);
          dives += Number(depth !== null && wasUp);
          sentAt += seconds;
          if (depth !== null) total += seconds * drainAt(depth, factor, settings);
        }
        expect(server.accusations).toBe(0);
      }),
    );
  });

  it('hold any reports, at any rate and through any swaps, between the surface rate and the deepest drain', () => {
    const move = fc.tuple(fc.oneof(between(0, 0.6), between(0, 20)), between(-200, 500), fc.boolean(), fc.nat(5));
    check(
      fc.property(drains, fc.array(move, { maxLength: 80, size: 'max' }), (settings, moves) => {
        const server = newServer(settings);
        let [seconds, under] = [0, 0];
        for (const [gap, claim, submerged, act] of moves) {
          seconds += gap;
          under += server.depthMeters === null ? 0 : gap;
          server.runUntil(seconds);
          if (act <= 1) server.payEstimate();
          if (act === 0) server.meter = withNewFill(server.meter);
          const { charged } = server.hear(seconds, server.meter.reported + claim * (act % 2), submerged ? 0 : null);
          const least = (under - MARGIN_SECONDS) * settings.decayRate;
          const most = (seconds + MARGIN_SECONDS) * drainAt(Infinity, 1, settings);
          if (charged < 0 || server.paid < least - 1e-6) expect.unreachable(`paid ${server.paid} of at least ${least}`);
          // A swap forgets an overpayment, so only without one does the upper bound hold for the whole.
          if (!moves.some((each) => each[3] <= 1)) expect(server.paid).toBeLessThanOrEqual(most + 1e-6);
        }
      }),
    );
  });

  it('hold a claim to the deepest drain', () => {
    expect(newServer().hear(10, 1e9, 0).charged).toBe(4 * (10 + MARGIN_SECONDS));
  });

  it.each([
    ['let a deep leg excuse a shallow one', (meter) => meter, 0],
    ['forget that at a swap or refill', withNewFill, 55],
  ])('%s', (_what, between, charged) => {
    const server = newServer();
    server.hear(0, 0, 90);
    server.hear(60, 240, 0);
    server.meter = between(server.meter);
    expect(server.hear(120, 240, 0).charged).toBe(charged);
  });

  it('grant the margin once, also across new gear', () => {
    const server = newServer();
    server.hear(0, 0, 0);
    expect(server.hear(5, 0, 0).charged).toBe(0);
    server.meter = newMeter(5000, server.meter.surplus);
    expect(server.hear(10, 0, 0).charged).toBe(5);
  });

  it('do not charge an estimate again when its report comes', () => {
    const server = newServer();
    server.hear(0, 0, 30);
    server.runUntil(20);
    server.payEstimate();
    expect(server.paid).toBe(40);
    expect(server.hear(30, 60, 30).charged).toBe(20);
  });

  it('count neither a stall of the server nor the time after a crash', () => {
    const [stalled, crashed] = [newServer(), newServer()];
    for (const server of [stalled, crashed]) server.hear(0, 0, 30);
    stalled.countAt(60);
    for (let second = 1; second <= 30; second++) crashed.countAt(second, Math.min(second, 4));
    expect(stalled.meter.estimate).toBe(4);
    expect(crashed.meter.estimate).toBe(8);
  });

  it('count the time in which a client held its packets back, once they flow again', () => {
    const server = newServer();
    server.hear(0, 0, 0);
    for (let second = 1; second < 25; second++) server.countAt(second, 0);
    server.countAt(25);
    expect(server.meter.estimate).toBe(25);
  });
});

describe('an accusation', () => {
  const accusationsAfter = (totals) => {
    const server = newServer();
    for (const [index, total] of totals.entries()) server.hear(15 * index, total, 0);
    return server.accusations;
  };

  it.each([
    ['honest reports', [0, 15, 30, 45, 60], 0],
    ['two short reports in a row, twice', [0, 0, 0, 15, 15, 15], 0],
    ['three short reports in a row', [0, 0, 0, 0], 1],
    ['a total that falls', [0, 15, 14], 1],
    ['a total that is a tank too high', [0, 500], 1],
  ])('follows %s: %j, %d', (_what, totals, accusations) => {
    expect(accusationsAfter(totals)).toBe(accusations);
  });
});
