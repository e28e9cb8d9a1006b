import { describe, expect, it } from 'vitest';
import { NO_SIGNALS } from '../../../sim/conditions';
import * as h from '../../support/helpers';

// Props and the wetsuit have files of their own.
describe('what another script undoes', () => {
  it.each([
    ['diesInWater', true, false, null],
    ['diesInSinkingVehicle', true, false, 'car'],
    ['scuba', false, true, null],
    ['swimMultiplier', 1, 1.3, null],
  ])('comes back within 2 s, each time: %s', (key, undone, ours, vehicle) => {
    const { world, body } = h.diver(h.newWorld({ settings: { swimSpeed: 1.3 } }), { depth: 10 });
    body.vehicle = vehicle;
    for (const pause of [3, 0.3, 0.6]) {
      world.run(pause);
      body[key] = undone;
      expect(h.secondsUntil(world, () => body[key] === ours, 3)).toBeLessThan(2);
    }
    expect(body.health).toBe(200);
  });

  it('includes a swim speed that was reset on land, once the diver swims', () => {
    const player = h.diver(h.newWorld({ settings: { swimSpeed: 1.3 } }), { at: 'shore' });
    player.body.swimMultiplier = 1;
    h.place(player, 'sea');
    player.world.run(2);
    expect(player.body.swimMultiplier).toBe(1.3);
  });

  it.each(['head', 'vehicleLevel'])('is also mended on a sunken quad, by the signal "%s" alone', (signal) => {
    const player = h.diver(h.newWorld({ signals: { ...NO_SIGNALS, [signal]: true } }));
    player.body.vehicle = 'quad';
    h.place(player, 'sea', 10);
    player.world.run(3);
    player.body.resetBreathing();
    player.world.run(20);
    expect(player.body.submerged).toBe(true);
    expect(player.body.canDrown).toBe(false);
    expect(player.body.health).toBe(200);
  });
});
