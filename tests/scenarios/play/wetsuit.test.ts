import { describe, expect, it } from 'vitest';
import { everydayClothes, GLASSES, HAT, NO_PED_PROP } from '../../../sim/body';
import * as h from '../../support/helpers';

const SUITED = { wetsuit: true, swimSpeed: 1.3 };
const drawables = ({ body }) => [11, 4, 6].map((component) => body.clothes[component][0]);
const MALE = 'mp_m_freemode_01';
const FEMALE = 'mp_f_freemode_01';
/** It shares its arms, its undershirt and its lack of a bag with the male suit. */
const UNIFORM = {
  ...everydayClothes(),
  3: [17, 0, 0],
  4: [35, 0, 0],
  5: [0, 0, 0],
  6: [25, 0, 0],
  8: [15, 0, 0],
  11: [55, 0, 0],
  [HAT]: [46, 0, 0],
  [GLASSES]: NO_PED_PROP,
};

function takeOff(player) {
  h.callServer(player.world, 'removeGear', player.id);
  player.world.run(0.3);
}

function dressed(settings = SUITED, model = MALE) {
  const player = h.arrive(h.newWorld({ settings }));
  player.body.model = model;
  h.use(player, player.tank);
  return player;
}

describe('the wetsuit and the swim speed', () => {
  it('are off by default, and then no native for them is called', () => {
    const player = dressed({});
    h.use(player, 'diving_gear');
    expect(
      Object.keys(player.runtime.meter.calls).filter((name) => /Variation|PedProp|SwimMultiplier/.test(name)),
    ).toEqual([]);
  });

  it.each([
    ['mp_m_freemode_01', [243, 94, 67]],
    ['mp_f_freemode_01', [251, 97, 70]],
    ['a_m_y_surfer_01', [12, 5, 7]],
  ])('dress %s in %j', (model, expected) => {
    const player = dressed(SUITED, model);
    expect(drawables(player)).toEqual(expected);
    expect(player.body.swimMultiplier).toBe(1.3);
  });

  it.each([
    [MALE, 15],
    [FEMALE, 14],
  ])('leave no undershirt, bag, chain, vest or decal on %s', (model, noUndershirt) => {
    const { clothes } = dressed(SUITED, model).body;
    expect([8, 5, 7, 9, 10].map((component) => clothes[component][0])).toEqual([noUndershirt, 0, 0, 0, 0]);
  });

  it.each([
    ['taking off', (player) => h.use(player, 'diving_gear')],
    ['being downed ashore', (player) => [h.stepAshore(player), player.down()]],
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
    expect(player.body.clothes).toEqual(everydayClothes());
    expect(player.body.swimMultiplier).toBe(1);
  });

  it.each([11, 4, 6])('come back over component %d alone, which is the only new piece afterwards', (component) => {
    const player = dressed();
    player.body.wear({ [component]: [55, 1, 0] });
    player.world.run(3.2);
    expect(drawables(player)).toEqual([243, 94, 67]);
    takeOff(player);
    expect(player.body.clothes).toEqual({ ...everydayClothes(), [component]: [55, 1, 0] });
  });

  it('leave on a vest that is put on over the suit, also afterwards', () => {
    const player = dressed();
    player.body.wear({ 9: [12, 1, 0] });
    player.world.run(10);
    expect(player.body.clothes[9]).toEqual([12, 1, 0]);
    takeOff(player);
    expect(player.body.clothes).toEqual({ ...everydayClothes(), 9: [12, 1, 0] });
  });

  it.each([
    ['a uniform', (player) => player.body.wear(UNIFORM), UNIFORM],
    ['a skin', (player) => player.loadSkin(UNIFORM), UNIFORM],
    ['a skin that copies the suit', (player) => player.loadSkin(player.body.clothes), everydayClothes()],
  ])('come back within 2 s over %s, whenever it comes, and give the right clothes back', (_what, change, own) => {
    for (let phase = 0; phase < 1.05; phase += 0.1) {
      const player = dressed();
      const suited = structuredClone(player.body.clothes);
      player.world.run(phase);
      change(player);
      player.world.run(2);
      expect(player.body.clothes).toEqual(suited);
      takeOff(player);
      expect(player.body.clothes).toEqual(own);
    }
  });

  it.each([
    ['taking off at once', takeOff],
    ['a restart and taking off', (player) => [player.world.restart(), player.world.run(3), takeOff(player)]],
  ])('leave a new uniform untouched by %s', (_what, end) => {
    const player = dressed();
    player.body.wear(UNIFORM);
    end(player);
    expect(player.body.clothes).toEqual(UNIFORM);
  });

  it('take the fins off a uniform that names no shoes', () => {
    const player = dressed();
    const { 6: _shoes, ...shoeless } = UNIFORM;
    player.body.wear(shoeless);
    takeOff(player);
    expect(player.body.clothes).toEqual({ ...everydayClothes(), ...shoeless });
  });

  it.each([MALE, FEMALE])('put nothing on the next character, a %s who is there before the gear is off', (model) => {
    const player = dressed();
    player.loadSkin(UNIFORM, model);
    player.world.run(0.2);
    player.logOut();
    player.world.run(1);
    player.logIn('another');
    player.world.run(3);
    expect(player.body.clothes).toEqual(UNIFORM);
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
    expect(player.body.clothes).toEqual({
      ...everydayClothes(),
      11: [243, 5, 0],
      [HAT]: NO_PED_PROP,
      [GLASSES]: NO_PED_PROP,
    });
    expect(player.body.swimMultiplier).toBe(1.49);
    player.body.wear(everydayClothes());
    player.world.run(2);
    expect(h.logOf(player.machine)).toBe(
      'The game has no vest [9999, 0] for the male body, so that piece is left out.',
    );
    h.use(player, player.inventory.add('diving_tank_xl')[0]);
    expect(player.body.clothes).toEqual(everydayClothes());
    expect(player.body.swimMultiplier).toBe(1);
  });
});

describe('hat and glasses', () => {
  const headOf = ({ body }) => [body.clothes[HAT], body.clothes[GLASSES]];
  const suitWith = (head) => ({ wetsuit: { male: { top: [243, 0], legs: [94, 0], ...head } } });
  const HOODED = suitWith({ hat: [8, 1], glasses: [26, 0] });
  const HOOD = [
    [8, 1, 0],
    [26, 0, 0],
  ];

  it.each([
    ["the game's suit", SUITED, [NO_PED_PROP, NO_PED_PROP]],
    ['a suit that names glasses', suitWith({ glasses: [0, 3] }), [NO_PED_PROP, [0, 3, 0]]],
    ["a suit with a clothing menu's -1", suitWith({ hat: [-1, -1] }), [NO_PED_PROP, NO_PED_PROP]],
    ['a suit that names both', HOODED, HOOD],
  ])('follow %s, also through a restart, and come back', (_what, settings, head) => {
    const player = dressed(settings);
    expect(headOf(player)).toEqual(head);
    player.world.restart();
    player.world.run(3);
    expect(headOf(player)).toEqual(head);
    takeOff(player);
    expect(player.body.clothes).toEqual(everydayClothes());
    expect(h.logOf(player.machine)).toBe('');
  });

  it.each([FEMALE, 'a_m_y_surfer_01'])('stay on %s, for whom there is no suit', (model) => {
    expect(dressed(HOODED, model).body.clothes).toEqual(everydayClothes());
  });

  it.each([
    ['a uniform', (player) => player.body.wear(UNIFORM), UNIFORM],
    ['a skin', (player) => player.loadSkin(UNIFORM), UNIFORM],
    [
      'a uniform that leaves the head alone',
      (player) => player.body.wear({ 4: UNIFORM[4], 11: UNIFORM[11] }),
      { ...everydayClothes(), 4: UNIFORM[4], 11: UNIFORM[11] },
    ],
  ])('are back within 2 s over %s, and never become their own', (_what, change, own) => {
    for (const phase of [0, 1, 2, 3]) {
      const player = dressed(HOODED);
      player.world.run(phase);
      change(player);
      player.world.run(2);
      expect(drawables(player)[0]).toBe(243);
      expect(headOf(player)).toEqual(HOOD);
      takeOff(player);
      expect(player.body.clothes).toEqual(own);
    }
  });

  it.each([
    ['keep a hat that is put on over the suit', [3, 0, 0], [3, 0, 0]],
    ["give their own back, though the suit's was knocked off", NO_PED_PROP, everydayClothes()[HAT]],
  ])('%s', (_what, meanwhile, afterwards) => {
    const player = dressed(HOODED);
    player.body.wear({ [HAT]: meanwhile });
    player.world.run(5);
    takeOff(player);
    expect(player.body.clothes).toEqual({ ...everydayClothes(), [HAT]: afterwards });
  });

  it.each([
    [9999, 0],
    [8, 99],
  ])('are named if the game has no [%d, %d]', (...hat) => {
    expect(h.logOf(dressed(suitWith({ hat })).machine)).toContain(`The game has no hat [${hat.join(', ')}]`);
  });

  it('cost no call while the suit stays on', () => {
    const { world, runtime } = dressed(HOODED);
    const calls = () => Object.entries(runtime.meter.calls).filter(([name]) => name.includes('PedProp'));
    const before = calls();
    world.run(10);
    expect(before).not.toEqual([]);
    expect(calls()).toEqual(before);
  });
});
