import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PLACES } from '../sim/body';
import { readFolder } from '../sim/node/folder';
import { nodeHost } from '../sim/node/host';
import type { Player } from '../sim/player';
import { World } from '../sim/world';
import type { HudMessage } from '../src-shared/hud';
import { formatTime } from '../src-shared/texts';
import { buildResource, packageResource, unzipInto, ZIP } from './resource';

function hudOf(player: Player): Partial<HudMessage> {
  return player.page.latest ?? {};
}

function readGauge(player: Player): string {
  const { gauge } = hudOf(player);
  assert(gauge, `${player.name} has no gauge.`);
  return `${gauge.depth} m, ${formatTime(gauge.timeLeftSeconds ?? 0)} left, ${gauge.pressure} bar`;
}

/** Prints one whole dive of two players, and throws if anything goes wrong in it. */
function dive(world: World): void {
  function say(who: string, what: string): void {
    console.log(`${formatTime(world.clock.nowMs / 1000)}  ${who.padEnd(6)}  ${what}`);
  }

  const warnings: string[] = [];

  /** Runs the world and prints what appears on the screens and the console. */
  function pass(seconds: number, until: () => unknown = () => false): void {
    for (let quarter = 0; quarter < seconds * 4 && !until(); quarter++) {
      world.run(0.25);
      assert.deepEqual(world.errors, [], 'A script failed.');
      for (const { level, text } of world.server.log.splice(0)) {
        say('server', text);
        assert.equal(level, 'log', 'The server complained.');
      }
      for (const player of world.players.values()) {
        assert.equal(player.body.health, 200, `${player.name} got hurt.`);
        for (const { text } of player.notices.splice(0)) say(player.name, `notice: ${text}`);
        for (const { sound } of player.page.messages.splice(0)) {
          if (!sound) continue;
          const { warning } = sound as { warning: string };
          warnings.push(`${player.name} ${warning}`);
          say(player.name, `warning: ${warning.replace('_', ' ')} (${readGauge(player)})`);
        }
      }
    }
  }

  function arrive(name: string, tank: string, y: number): Player {
    const player = world.join(name);
    for (const item of ['diving_gear', tank, 'diving_fill']) player.inventory.add(item);
    player.body.teleport([PLACES.sea[0], y, 0]);
    return player;
  }

  const one = arrive('one', 'diving_tank_small', 0);
  const two = arrive('two', 'diving_tank_large', 6);
  const divers = [one, two];
  const tank = one.inventory.items('diving_tank_small')[0];
  pass(4);

  for (const player of divers) player.use('diving_gear');
  pass(7);
  for (const player of divers) {
    player.press('J');
    player.body.swimTo(30);
  }
  pass(12);
  for (const [viewer, other] of [divers, divers.toReversed()] as [Player, Player][]) {
    const props = viewer.game.objectsOn(other).length;
    const beams = viewer.game.lightsOf(other).length;
    say(viewer.name, `HUD: ${readGauge(viewer)}; sees ${props} props and ${beams} beam on ${other.name}`);
    assert.deepEqual([hudOf(viewer).gauge?.depth, props, beams], [30, 3, 1]);
  }

  pass(200, () => warnings.includes('one turn_around'));
  for (const player of divers) player.body.swimTo(0, 1.5);
  pass(24);
  assert.deepEqual(warnings.slice(0, 2), ['one low_oxygen', 'one turn_around']);
  for (const player of divers) {
    const { summary } = hudOf(player);
    assert(summary, `${player.name} has no summary.`);
    say(
      player.name,
      `surfaced: ${summary.maxDepth} m at most, ${formatTime(summary.diveSeconds)} under, ${summary.usedSeconds} s of oxygen used`,
    );
  }
  say('one', `tank item: ${tank?.metadata.oxygen} s of oxygen, bar at ${tank?.metadata[world.framework.barKey]} %`);
  assert(
    Math.abs(Number(tank?.metadata.oxygen) + Number(hudOf(one).summary?.usedSeconds) - 300) < 1.5,
    'The tank and the HUD disagree.',
  );

  one.use('diving_fill');
  pass(6);
  say('one', `tank item: ${tank?.metadata.oxygen} s of oxygen; ${one.inventory.count('diving_fill')} cartridges left`);
  assert.deepEqual([tank?.metadata.oxygen, one.inventory.count('diving_fill')], [300, 0]);

  for (const player of divers) player.use('diving_gear');
  pass(7);
  assert.deepEqual([one.game.objects.size, two.game.objects.size], [0, 0], 'Props were left behind.');
}

await buildResource();
packageResource();
const resources = mkdtempSync(join(tmpdir(), 'divegear-'));
const folder = await readFolder(unzipInto(resources));
rmSync(resources, { recursive: true });

for (const [name, framework] of [
  ['Qbox with ox_inventory', 'qbox'],
  ['stock QBCore', 'qb'],
] as const) {
  console.log(`Two players dive with the packaged resource, on a simulated ${name}.\n`);
  dive(new World(nodeHost, folder, { framework }));
  console.log();
}
console.log(`Both dives went as they should. The resource to install:\n${ZIP}`);
