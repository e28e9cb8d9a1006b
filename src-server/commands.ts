import { readResourceFile } from './bridge/files';
import { isConnected } from './bridge/players';
import { stateOf } from './diver';
import type { Divers } from './divers';
import { historyOf } from './events';
import { readHoldings } from './holdings';
import { describePlayer, plain } from './log';
import { send } from './net';
import { fill } from './refill';
import { CONFIG_FILE, parseConfig } from './settings/config';
import { findProblems } from './startup';

const USAGE = [
  "divegear show <id>: a player's tank, depth and last events",
  'divegear refill <id>: fills the tank that they wear',
  'divegear remove <id>: takes their gear off',
  `divegear config: checks ${CONFIG_FILE} and the items, without applying anything`,
  'divegear check: in the game, tests what only the game can settle',
  'divegear tune: in the game, moves a prop or the beam',
];

function show(divers: Divers, player: number): string[] {
  const diver = divers.get(player);
  const state = diver && stateOf(diver, divers.settings);
  const now = state
    ? `wears ${state.tank} ${diver.tank.id}: ${Math.round(state.oxygen)} of ${state.capacity} s, ` +
      `${state.submerged ? `${state.depth.toFixed(1)} m deep` : 'not submerged'}, torch ${state.torch ? 'on' : 'off'}, ` +
      `drain factor ${diver.belief.factor}.`
    : 'wears no gear.';
  const events = historyOf(player).map(({ atMs, name, details: { tank, tankId, capacity, ...rest } }) => {
    const figures = Object.entries(rest).map(
      ([key, value]) => `${key} ${typeof value === 'number' ? Math.round(value) : value}`,
    );
    return `  ${Math.round((GetGameTimer() - atMs) / 1000)} s ago: ${name}, ${tank}, ${figures.join(', ')}`;
  });
  return [`${describePlayer(player)} ${now}`, ...events];
}

function refill(divers: Divers, player: number): string[] {
  const held = readHoldings(divers, player);
  if (!held) return [`${describePlayer(player)} has no inventory at the moment.`];
  const filled = held.diver && fill(divers, held, held.diver.tank, { by: 'command', price: 0 });
  return [`${describePlayer(player)} ${filled ? 'has a full tank now' : 'wears no gear'}.`];
}

function remove(divers: Divers, player: number): string[] {
  const diver = divers.get(player);
  if (diver) divers.takeOff(diver, 'command');
  return [`${describePlayer(player)} ${diver ? 'no longer wears the gear' : 'wears no gear'}.`];
}

function checkConfig(): string[] {
  const text = readResourceFile(CONFIG_FILE);
  const { settings, errors, warnings } = parseConfig(text);
  if (!settings) return [...errors, ...warnings, 'A restart now would switch diving off.'];
  const verdict =
    text === null
      ? `There is no ${CONFIG_FILE}, so the defaults hold.`
      : `${CONFIG_FILE} is valid. Restart the resource to apply it.`;
  return [...warnings, ...findProblems(settings), verdict];
}

function run(divers: Divers | undefined, caller: number, [verb = '', ...words]: string[]): string[] {
  if (verb === 'config') return checkConfig();
  const forPlayer = new Map(Object.entries({ show, refill, remove })).get(verb);
  if (!forPlayer && verb !== 'check' && verb !== 'tune') return USAGE;
  if (!divers) return ['Diving is off. "divegear config" says why.'];

  if (forPlayer) {
    const player = Number(words[0] ?? caller);
    const isHere = Number.isInteger(player) && player > 0 && isConnected(player);
    return isHere ? forPlayer(divers, player) : [`Give the id of a player who is online: divegear ${verb} <id>`];
  }
  if (caller === 0) return [`"divegear ${verb}" works only in the game.`];
  if (verb === 'check') send(caller, 'check', null);
  else send(caller, 'tune', { words });
  return [];
}

export function startCommands(divers: Divers | undefined): void {
  const handler = (caller: number, words: string[]): void => {
    const lines = run(divers, caller, words).flatMap((text) => text.split(/\r?\n/).map(plain));
    if (caller === 0) for (const line of lines) console.log(line);
    else if (lines.length > 0) send(caller, 'print', { lines });
  };
  // Restricted, so it needs the ACE command.divegear.
  RegisterCommand('divegear', handler, true);
}
