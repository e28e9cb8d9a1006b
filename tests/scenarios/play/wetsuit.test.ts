import { describe, expect, it } from 'vitest';
import { everydayClothes } from '../../../sim/body';
import * as h from '../../support/helpers';

const SUITED = { wetsuit: true, swimSpeed: 1.3 };
const drawables = ({ body }) => [11, 4, 6].map((component) => body.clothes[component][0]);

function dressed(settings = SUITED, model = 'mp_m_freemode_01') {
  const player = h.arrive(h.newWorld({ settings }));
  player.body.model = model;
  h.use(player, player.tank);
  return player;
}

describe('the wetsuit and the swim speed', () => {
  it('are off by default, and then no native for them is called', () => {
    const player = dressed({});
    h.use(player, 'diving_gear');
    expect(Object.keys(player.runtime.meter.calls).filter((name) => /Variation|SwimMultiplier/.test(name))).toEqual([]);
  });

  it.each([
    ['mp_m_freemode_01', [243, 94, 67]],
    ['mp_f_freemode_01', [251, 97, 70]],
    ['a_m_y_surfer_01', [12, 5, 7]],
  ])('dress %s in %j', (model, expected) => {
    const player = dressed(SUITED, model);
    expect([drawables(player), player.body.swimMultiplier]).toEqual([expected, 1.3]);
  });

  it.each([
    ['taking off', (player) => h.use(player, 'diving_gear')],
    ['being downed', (player) => player.down()],
    ['losing the tank', (player) => player.inventory.remove(h.SMALL, 1)],
    ['a logout', (player) => player.logOut()],
    ['a stop', ({ world }) => world.stop('d4rk_divegear')],
    [
      'a restart and taking off',
      (player) => [
        player.world.restart(),
        player.world.run(3),
        expect(drawables(player)[0]).toBe(243),
        h.use(player, 'diving_gear'),
      ],
    ],
    ['a new ped that kept the suit', (player) => [player.newPed(), player.world.run(3), h.use(player, 'diving_gear')]],
    [
      'a new ped and taking off at once',
      (player) => [player.newPed(), h.callServer(player.world, 'removeGear', player.id)],
    ],
  ])('give exactly the clothes back after %s', (_what, end) => {
    const player = dressed();
    end(player);
    player.world.run(2);
    expect([player.body.clothes, player.body.swimMultiplier]).toEqual([everydayClothes(), 1]);
  });

  it('leave alone a piece that another script has changed, and never fight it', () => {
    const player = dressed();
    player.body.clothes[11] = [55, 1, 0];
    player.world.run(10);
    expect(drawables(player)).toEqual([55, 94, 67]);
    h.use(player, 'diving_gear');
    expect(player.body.clothes).toEqual({ ...everydayClothes(), 11: [55, 1, 0] });
  });

  it.each([
    ['the same body', 'mp_m_freemode_01', 243],
    ['the other body', 'mp_f_freemode_01', 251],
    ['another model', 'a_c_dolphin', 243],
  ])("give back a new ped's own clothes, for %s", (_what, model, top) => {
    const player = dressed();
    // On the dolphin, 243 is its own and only looks like ours.
    const own = { ...everydayClothes(), 11: [model === 'a_c_dolphin' ? 243 : 77, 0, 0], 4: [33, 3, 0] };
    Object.assign(player.body, { model, clothes: structuredClone(own) });
    player.newPed();
    player.world.run(2);
    expect(drawables(player)[0]).toBe(top);
    h.use(player, 'diving_gear');
    expect(player.body.clothes).toEqual(own);
  });

  it("follow the tank, with the owner's own pieces, and name one that the game lacks", () => {
    const police = { wetsuit: { male: { top: [243, 5], vest: [9999, 0] } }, swimSpeed: 1.49 };
    const player = dressed({
      ...SUITED,
      tanks: { [h.LARGE]: police, diving_tank_xl: { wetsuit: false, swimSpeed: 1 } },
    });
    h.use(player, player.inventory.add(h.LARGE)[0]);
    expect([player.body.clothes, player.body.swimMultiplier]).toEqual([
      { ...everydayClothes(), 11: [243, 5, 0] },
      1.49,
    ]);
    expect(h.logOf(player.machine)).toBe(
      'The game has no vest [9999, 0] for the male body, so that piece is left out.',
    );
    h.use(player, player.inventory.add('diving_tank_xl')[0]);
    expect([player.body.clothes, player.body.swimMultiplier]).toEqual([everydayClothes(), 1]);
  });
});
