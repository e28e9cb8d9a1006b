import { round } from '../../src-shared/maths';
import { drainAt } from '../../src-shared/oxygen';
import { fillTank } from '../actions/fill';
import { toggleLoan } from '../actions/lend';
import { beginTakingOff } from '../actions/take-off';
import { asChange } from '../bridge/change';
import { clock } from '../bridge/clock';
import { describePlayer, plain } from '../bridge/log';
import { addCommand } from '../bridge/platform';
import { checkDiver } from '../diver/check';
import { diveStateOf } from '../diver/details';
import { drainFactorOf, wornRules } from '../diver/drain';
import { takeOff } from '../diver/wear';
import { send } from '../players/net';
import { type Player, playerOf, type Server } from '../players/record';
import { isLoan } from '../rules/tank';
import { CONFIG_FILE } from '../settings/config';
import { countOf, findProblems } from './install';
import { checkConfigFile, lastGoodConfig } from './load';

const USAGE = [
  "divegear show <id>: a player's tank, depth and last events",
  'divegear refill <id>: fills the tank that they wear',
  'divegear remove <id>: takes their gear off',
  `divegear config: checks ${CONFIG_FILE} and the items, without applying anything`,
  'divegear check: in the game, tests what only the game can settle',
  'divegear tune: in the game, moves a prop or the beam',
];

function describeSharing({ diver, donor }: Player): string {
  if (donor) return ` Breathes from id ${donor.id}.`;
  return diver?.supply.buddy ? ` Shares with id ${diver.supply.buddy.id}.` : '';
}

function describeDrain(player: Player, depthMeters: number): string {
  const factor = drainFactorOf(player);
  const drain = `using ${round(drainAt(depthMeters, factor, wornRules(player)), 3)} s of oxygen a second`;
  return factor === 1 ? drain : `${drain} (${round(factor, 3)} times the usual, by modifiers or sharing)`;
}

function describeGear(player: Player): string {
  const state = diveStateOf(player);
  if (!player.diver || !state.worn) return 'wears no gear.';
  const { store, rest } = player.diver.supply;
  const { tank } = store;
  const facts = [
    `${Math.round(state.oxygen)} of ${state.capacity} s`,
    state.submerged ? `${state.depth.toFixed(1)} m deep` : 'not submerged',
    `torch ${state.torch ? 'on' : 'off'}`,
  ];
  if (rest) facts.push(`resting (${rest})`);
  else if (state.submerged && state.oxygen > 0) facts.push(describeDrain(player, state.depth));
  return `wears ${isLoan(tank) ? 'a lent ' : ''}${tank.name} ${tank.id}: ${facts.join(', ')}.`;
}

function show(player: Player): string[] {
  const events = player.history.map(({ atMs, name, details: { tank, tankId, capacity, ...rest } }) => {
    const figures = Object.entries(rest).map(
      ([key, value]) => `${key} ${typeof value === 'number' ? Math.round(value) : value}`,
    );
    return `  ${Math.round((clock.nowMs - atMs) / 1000)} s ago: ${name}, ${tank}, ${figures.join(', ')}`;
  });
  return [`${describePlayer(player.id)} ${describeGear(player)}${describeSharing(player)}`, ...events];
}

function refill(player: Player): string[] {
  checkDiver(player);
  if (player.diver) fillTank(player, player.diver.supply.store.tank, { by: 'command', price: 0 });
  return [`${describePlayer(player.id)} ${player.diver ? 'has a full tank now' : 'wears no gear'}.`];
}

function remove(player: Player): string[] {
  return [`${describePlayer(player.id)} ${takeOff(player, 'command') ? 'no longer wears the gear' : 'wears no gear'}.`];
}

function checkFile(server: Server): string[] {
  const { text, config, errors, warnings, warningCount } = checkConfigFile();
  if (!config) {
    const outcome = lastGoodConfig() === null ? 'switch diving off' : 'go on with the last good settings';
    return [...errors, ...warnings, `A restart now would ${outcome}.`];
  }
  const isSameInventory = config.settings.inventory === server.settings.inventory;
  const problems = isSameInventory ? findProblems(server, config) : [];
  const count = warningCount + problems.length;
  const state = count > 0 ? `can be used, with ${countOf(count, 'warning')} above` : 'is valid';
  const verdict =
    text === null
      ? `There is no ${CONFIG_FILE}, so the defaults hold.`
      : `${CONFIG_FILE} ${state}. Restart the resource to apply it.`;
  return [...warnings, ...problems, verdict];
}

function run(server: Server, caller: Player | undefined, [verb = '', ...words]: string[]): string[] {
  if (verb === 'config') return checkFile(server);
  const forPlayer = new Map(Object.entries({ show, refill, remove })).get(verb);
  if (!forPlayer && verb !== 'check' && verb !== 'tune') return USAGE;
  if (server.isOff) return ['Diving is off. "divegear config" says why.'];

  if (forPlayer) {
    const player = words[0] === undefined ? caller : playerOf(server, Number(words[0]));
    return player ? forPlayer(player) : [`Give the id of a player who is online: divegear ${verb} <id>`];
  }
  if (!caller) return [`"divegear ${verb}" works only in the game.`];
  if (verb === 'check') send(caller, 'check', null);
  else send(caller, 'tune', { words });
  return [];
}

export function startCommands(server: Server): void {
  const divegear = (callerId: number, words: string[]): void => {
    const caller = playerOf(server, callerId);
    const lines = run(server, caller, words).flatMap((text) => text.split(/\r?\n/));
    if (!caller) for (const line of lines) console.log(plain(line));
    else if (lines.length > 0) send(caller, 'print', { lines });
  };
  addCommand('divegear', true, asChange(divegear));

  function addPlayerCommand(name: string, isRestricted: boolean, run: (caller: Player, words: string[]) => void): void {
    const handle = (callerId: number, words: string[]): void => {
      const caller = playerOf(server, callerId);
      if (caller) run(caller, words);
      else console.log(`"${name}" works only in the game.`);
    };
    addCommand(name, isRestricted, asChange(handle));
  }

  addPlayerCommand('diveoff', false, (caller) => beginTakingOff(caller, true));
  if (server.inventory.hasItems) return;
  addPlayerCommand('dive', server.settings.diveCommandRestricted, (caller, [tank]) =>
    toggleLoan(caller, tank?.toLowerCase()),
  );
}
