import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

const KEY = 'd4rk_divegear:hudChoice';
const CHOICE = { hudPlace: [0.25, 0], hudScale: 1.5, hudUnits: 'imperial', hudVolume: 0.2 };
const lookOf = ({ page }) => page.messages.findLast(({ setup }) => setup).setup.look;
const isOpen = ({ page }) => [page.hasInput, Boolean(page.latest?.panel)];

function withPanel(options, at = 'sea') {
  const player = h.arrive(h.newWorld(options), { at });
  player.command('divesettings');
  player.world.run(2);
  expect(isOpen(player)).toEqual([true, true]);
  return player;
}

describe('the panel gives the mouse back', () => {
  const sinkInCar = ({ body }) => [Object.assign(body, { vehicle: 'car' }), body.swimTo(10, 20)];

  it.each([
    ['when the page closes it', {}, ({ page }) => page.post('close')],
    ['when the command is typed again', {}, (player) => player.command('divesettings')],
    ['at a death', {}, ({ body }) => Object.assign(body, { health: 0 })],
    ['in last stand on Qbox', {}, (player) => player.down()],
    ['in last stand on QBCore, which only the server hears of', { framework: 'qb' }, (player) => player.down()],
    ['under water', {}, (player) => h.place(player, 'sea', 3)],
    ['in a sinking car', {}, sinkInCar],
    ['at a stop', {}, ({ world }) => world.stop(world.resourceName)],
    ['at a restart', {}, ({ world }) => world.restart()],
  ])('%s, and leaves nothing running', (_when, options, happen) => {
    const player = withPanel(options);
    happen(player);
    player.world.run(1.3);
    expect([...isOpen(player), player.runtime?.timers.count ?? 0]).toEqual([false, false, 0]);
  });
});

describe('/divesettings', () => {
  it.each([
    ['Surface to change your gauge.', (player) => h.place(player, 'sea', 5)],
    ['You cannot do that while you are down.', ({ body }) => Object.assign(body, { health: 0 })],
    ['You cannot do that while you are cuffed.', ({ body }) => Object.assign(body, { cuffed: true })],
  ])('is refused with "%s"', (notice, happen) => {
    const player = h.arrive(h.newWorld());
    happen(player);
    player.command('divesettings');
    expect([...isOpen(player), h.lastNotice(player)]).toEqual([false, false, notice]);
  });

  it('says why it closes at once in last stand', () => {
    const player = h.arrive(h.newWorld());
    player.down();
    player.command('divesettings');
    player.world.run(0.5);
    expect([...isOpen(player), h.lastNotice(player)]).toEqual([false, false, 'You cannot do that while you are down.']);
  });

  it('takes no input while there is no page to give it back', () => {
    const world = h.newWorld();
    const player = world.join('player');
    player.page.real = { load() {}, close() {}, receive() {} };
    world.run(2);
    player.command('divesettings');
    expect(player.page.hasInput).toBe(false);
    expect(h.lastNotice(player)).toBe('That did not work. Please try again.');
  });

  it('is still there for a page that has reloaded', () => {
    const player = withPanel();
    player.page.load();
    player.world.run(1);
    expect(isOpen(player)).toEqual([true, true]);
  });

  it.each([{ hudPlayerSettings: false }, { hudEnabled: false }])('does not exist under %j', (settings) => {
    const player = h.arrive(h.newWorld({ settings }));
    player.command('divesettings');
    expect(isOpen(player)).toEqual([false, false]);
  });
});

describe("a player's choice", () => {
  function chosen(options, choice = CHOICE) {
    const player = withPanel(options);
    expect(player.page.post('choose', choice)).toBe(true);
    expect(player.page.post('close')).toBe(true);
    return player;
  }

  it('holds after a relog, for the look and the figures, and for nobody else', () => {
    const first = chosen();
    first.disconnect();
    const player = h.rejoin(first);
    const another = h.diver(first.world, { depth: 30 });
    h.use(player, player.tank, 7);
    h.place(player, 'sea', 30);
    player.world.run(20);
    expect(lookOf(player)).toMatchObject(CHOICE);
    expect(lookOf(another)).toMatchObject({ hudScale: 1, hudUnits: 'metric' });
    expect([player, another].map((diver) => h.gaugeOf(diver).depth)).toEqual([98, 30]);
    h.surface(player);
    expect(player.page.latest.summary.maxDepth).toBe(98);
    expect(h.stateOf(another).depth).toBe(30);
  });

  it("covers only what they changed, and yields to an owner's switch without being lost", () => {
    const player = chosen({}, { hudScale: 2 });
    const looks = [{ hudUnits: 'imperial' }, { hudPlayerSettings: false }, {}].map((settings) => {
      h.restartWith(player.world, settings);
      player.world.run(2);
      return [lookOf(player).hudScale, lookOf(player).hudUnits];
    });
    expect(looks).toEqual([
      [2, 'imperial'],
      [1, 'metric'],
      [2, 'metric'],
    ]);
  });

  const NONSENSE = [
    ...['{"hudScale":', 'null', '"big"', '[1]', '{"hudScale":0}', '{"hudScale":"2"}', '{"hudVolume":1e999}'],
    ...['{"hudPlace":[2,0]}', '{"hudPlace":[0]}', '{"hudUnits":"yards"}', '{"hudColors":1}', '{"__proto__":{}}'],
  ];

  it("that is stored as nonsense gives the server's settings", () => {
    const player = h.arrive(h.newWorld());
    const owners = lookOf(player);
    for (const stored of NONSENSE) {
      player.kvp.set(KEY, stored);
      player.page.messages.length = 0;
      player.world.restart();
      player.world.run(2);
      expect(lookOf(player), stored).toEqual(owners);
    }
  });

  it('is not changed by nonsense from the page', () => {
    const player = chosen();
    for (const json of NONSENSE.slice(1)) expect(player.page.post('choose', JSON.parse(json))).toBe(true);
    expect(JSON.parse(player.kvp.get(KEY))).toEqual(CHOICE);
  });
});
