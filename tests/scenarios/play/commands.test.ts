import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

describe('/divegear', () => {
  it('needs its ACE', () => {
    const player = h.diver(h.newWorld(), { oxygen: 100 });
    player.command('divegear refill');
    player.world.run(1);
    expect(player.tank.metadata.oxygen).toBe(100);
    expect(h.asAdmin(player, 'divegear refill')).toBe('"player1" (id 1) has a full tank now.');
    expect(player.tank.metadata.oxygen).toBe(300);
    expect(h.stateOf(player).oxygen).toBe(300);
  });

  it('shows the drain with its modifiers, and none in the air', () => {
    const world = h.newWorld({ settings: { decayRate: 0.5 } });
    const player = h.diver(world, { depth: 15 });
    h.callServer(world, 'setDrainModifier', player.id, 'cold', 2);
    world.run(3);
    expect(h.onConsole(world, 'divegear show 1')).toContain('using 1.5 s of oxygen a second (2 times the usual');
    h.surface(player);
    expect(h.onConsole(world, 'divegear show 1')).toContain('not submerged, torch off.');
  });

  it('shows tank, depth and the last events, and removes the gear', () => {
    const world = h.newWorld();
    const player = h.diver(world, { metadata: { tankId: 'a' }, depth: 30 });
    world.run(10);
    expect(h.onConsole(world, 'divegear show 1').split('\n')).toEqual([
      '"player1" (id 1) wears diving_tank_small a: 281 of 300 s, 30.0 m deep, torch off, using 2 s of oxygen a second.',
      '  12 s ago: put on diving_tank_small (300 s of oxygen)',
      expect.stringMatching(/^ {2}[78] s ago: went under on diving_tank_small \(30 m deep, 29[4-6] s of oxygen\)$/),
    ]);
    h.onConsole(world, 'divegear remove 1');
    world.run(1);
    expect(h.stateOf(player).worn).toBe(false);
    expect(h.onConsole(world, 'divegear show 1')).toEqual(
      expect.stringMatching(/wears no gear[\s\S]*an admin took the gear off, by the console/),
    );
  });

  it.each([
    ['divegear', 'divegear show <id>'],
    ['divegear constructor', 'divegear show <id>'],
    ['divegear show', 'Give the id of a player who is online'],
    ['divegear refill 99', 'Give the id of a player who is online'],
    ['divegear check', 'works only in the game'],
    ['divegear config', 'There is no config.jsonc, so the defaults hold.'],
  ])('answers "%s" on the console', (line, answer) => {
    expect(h.onConsole(h.newWorld(), line)).toContain(answer);
  });

  it('checks config.jsonc as it is on disk, without applying it', () => {
    const world = h.newWorld();
    world.saveConfig('{ decayRate: "fast" }');
    expect(h.onConsole(world, 'divegear config')).toMatch(
      /decayRate is "fast".*\nA restart now would go on with the last good settings.$/,
    );
    world.saveConfig('{ tanks: { pony: { capacity: 60 } } }');
    expect(h.onConsole(world, 'divegear config')).toMatch(
      /^The item pony is missing[\s\S]*config.jsonc can be used, with 1 warning above/,
    );
    world.saveConfig('{ hudScale: 2 }');
    expect(h.onConsole(world, 'divegear config')).toBe('config.jsonc is valid. Restart the resource to apply it.');
    expect(world.kvp.get('d4rk_divegear:config')).toBe('{}');
    expect(h.stateOf(h.diver(world)).worn).toBe(true);
  });
});

describe('/divegear check', () => {
  const verdicts = (log) => log.split('\n').map((line) => line.split(/[ :]/).slice(0, 2).join(' '));

  it('passes what it can on land and under water, and says where to run the rest', () => {
    const player = h.arrive(h.newWorld(), { at: 'shore' });
    const models = Array(3).fill('OK model');
    expect(verdicts(h.asAdmin(player, 'divegear check'))).toEqual([
      ...models,
      'OK beam',
      'SKIP water',
      'INFO signals',
      'SKIP lungs',
      'OK IsHudHidden',
    ]);
    expect(player.body.lungSeconds).toBe(10);
    expect(player.game.hudHidden).toBe(false);
    expect(player.game.models.size).toBe(0);
    expect(player.runtime.timers.count).toBe(0);
    h.use(player, player.tank);
    h.place(player, 'lake', 12);
    player.world.run(1);
    const log = h.asAdmin(player, 'divegear check');
    expect(verdicts(log)).toEqual([...models, 'SKIP beam', 'OK water', 'INFO signals', 'OK lungs', 'OK IsHudHidden']);
    expect(log).toMatch(/z = 30.0, so you are 12.0 m deep[\s\S]*The game counts (9|10) s of breath/);
  });

  it.each([
    [
      { invalidModels: ['p_d_scuba_mask_s'] },
      0,
      'FAIL model p_d_scuba_mask_s is not in this game. Name another in maskProp.model.',
    ],
    [{ modelLoadMs: 60_000 }, 0, 'did not load in 5 s'],
    [{ headForward: '-z' }, 0, 'FAIL beam points 90 degrees from the way you face. Set "torchDirection": [0, 0, -1].'],
    [{ probeFailure: 'all' }, 5, 'FAIL water'],
    [{ hudHiddenFollows: false }, 0, 'FAIL IsHudHidden does not follow DisplayHud'],
  ])('finds out a game with %j', (conditions, depth, finding) => {
    const player = h.diver(h.newWorld(conditions), { at: depth ? 'sea' : 'shore', depth });
    player.world.run(1);
    expect(h.asAdmin(player, 'divegear check', 6)).toContain(finding);
  });

  it('finds another script that hides the HUD, and one that switches drowning back on', () => {
    const player = h.diver(h.newWorld(), { depth: 5 });
    player.world.run(1);
    player.onFrame = () => [
      Object.assign(player.game, { hudHidden: true }),
      Object.assign(player.body, { diesInWater: true }),
    ];
    expect(h.asAdmin(player, 'divegear check')).toMatch(
      /FAIL lungs: another script switches drowning back on.*\nFAIL IsHudHidden is already set.*"hudFollowGameHud": false/,
    );
  });

  it.each([
    [{ pedLevel: true }, 'ped level 1.00, vehicle level 0.00, head depth none, lung timer falling no', 'as submerged'],
    [{ vehicleLevel: true }, 'ped level 0.00, vehicle level 1.00', 'as submerged'],
    [{ head: true }, 'head depth 7.4', 'as submerged'],
    [{ lungTimer: true }, 'lung timer falling yes', 'as submerged'],
    [
      {},
      'ped level 0.00, vehicle level 0.00, head depth none, lung timer falling no, submarine no',
      'as not submerged',
    ],
  ])('prints each signal in a sunken car where %j works', (signals, figures, verdict) => {
    const player = h.arrive(h.newWorld({ signals }));
    player.body.vehicle = 'car';
    h.place(player, 'sea', 8);
    expect(h.asAdmin(player, 'divegear check', 2)).toMatch(new RegExp(`${figures}.*${verdict}`));
  });

  it('names a setting that does mend the beam', () => {
    const player = h.diver(h.newWorld({ headForward: '-z', settings: { torchDirection: [0, 0, -1] } }), {
      at: 'shore',
    });
    player.press('J');
    expect(h.asAdmin(player, 'divegear check')).toContain('OK beam points 0 degrees');
    h.expectNear(player.game.lights[0].direction[0], 1, 0.001);
  });
});

describe('/divegear tune', () => {
  it('moves props and beam for the admin alone, and prints lines that give everyone the same', () => {
    const world = h.newWorld();
    const [admin, watcher] = [h.diver(world), h.arrive(world)];
    const seenBy = ({ game }) => [
      game
        .objectsOn(admin)
        .map(({ model, offset, rotation }) => [model, offset, rotation])
        .sort(),
      game.lights.map(({ direction }) => direction),
    ];
    admin.press('J');
    h.asAdmin(admin, 'divegear tune mask y 0.01');
    const lines = ['mask y 0,02', 'tank rz -15', 'torch x 0.1', 'beam x -0.5'].map((words) =>
      h.asAdmin(admin, `divegear tune ${words}`).split('\n').at(-1),
    );
    const tuned = seenBy(admin);
    expect(tuned[0]).toContainEqual(['p_d_scuba_mask_s', [0, 0.03, 0], [180, 90, 0]]);
    expect(tuned[1][0][2]).toBeLessThan(-0.4);
    expect(seenBy(watcher)).not.toEqual(tuned);

    world.saveConfig(`{\n${lines.join('\n')}\n}`);
    world.restart();
    world.run(2);
    admin.press('J');
    world.run(2);
    expect(seenBy(watcher)).toEqual(tuned);
  });

  it.each([
    ['', 'divegear tune <tank|mask|torch>'],
    ['mask w 1', 'divegear tune <tank|mask|torch>'],
    ['mask x far', 'divegear tune <tank|mask|torch>'],
    ['beam y -1', 'without a direction'],
  ])('answers "%s" with help', (words, answer) => {
    expect(h.asAdmin(h.diver(h.newWorld()), `divegear tune ${words}`.trim())).toContain(answer);
  });
});
