import { plain } from '../../src-shared/texts';
import { fillTank } from '../actions/fill';
import { describePlayer } from '../bridge/log';
import { hasAce } from '../bridge/platform';
import { readDiveLog } from '../diver/dive-log';
import { updateDiver } from '../diver/update';
import { takeOff } from '../diver/wear';
import { characterOf } from '../players/character';
import { withCaller } from '../players/events';
import { send } from '../players/net';
import { type Player, playerOf, type Server } from '../players/record';
import { CONFIG_FILE } from '../settings/config';
import { describeDiver, describeDivers, describeNow } from './describe-diver';
import { describeLog } from './describe-log';
import { countOf, findProblems } from './install';
import { checkConfigFile, lastGoodConfig } from './load';

// The command `divegear`.

const ADMIN_ACE = 'command.divegear';
const VIEW_ACE = 'divegear.view';
const VIEWING_VERBS = ['show', 'list', 'log'];

const VIEWING_USAGE = [
  "divegear show <id>: a player's tank, depth and last events",
  'divegear list: who wears gear now, and who is downed in the water',
  'divegear log <id or character>: their last dives, and how each ended',
];

const USAGE = [
  ...VIEWING_USAGE,
  'divegear refill <id>: fills the tank that they wear',
  'divegear remove <id>: takes their gear off',
  `divegear config: checks ${CONFIG_FILE} and the items, without applying anything`,
  'divegear check: in the game, tests what only the game can settle',
  'divegear tune: in the game, moves a prop or the beam',
];

function refill(player: Player): string[] {
  const { diver } = player;
  if (diver) fillTank(player, diver.character, diver.supply.store.tank, { by: 'command', price: 0 });
  return [`${describePlayer(player.id)} ${diver ? 'has a full tank now' : 'wears no gear'}.`];
}

function remove(player: Player): string[] {
  return [`${describePlayer(player.id)} ${takeOff(player, 'command') ? 'no longer wears the gear' : 'wears no gear'}.`];
}

/** The id of a player who is online wins. "character" before it says that a number is a character's. */
function log(server: Server, caller: Player | undefined, words: string[]): string[] {
  const [first, second] = words;
  const player = first === undefined ? caller : playerOf(server, Number(first));
  const typed = first === 'character' && second !== undefined ? second : first;
  const character = player ? characterOf(player) : typed;
  if (!character) {
    return [
      player ? `${describePlayer(player.id)} has no character loaded.` : 'Say whose: divegear log <id or character>',
    ];
  }
  const dives = readDiveLog(server, character);
  const isUnknownId = !player && dives.length === 0 && /^\d+$/.test(first ?? '');
  if (isUnknownId)
    return [`Nobody who is online has the id ${character}, and no character of that number has a dive logged.`];
  const lying = [...server.players.values()].filter((other) => other.casualty?.lastTank.character === character);
  return [...describeLog(character, dives), ...lying.map((other) => `Now: ${describeNow(other)}`)];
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

function runForPlayer(verb: string, player: Player, caller: Player | undefined): string[] {
  if (verb === 'show') return describeDiver(player);
  updateDiver(player);
  const name = caller ? describePlayer(caller.id) : 'the console';
  return withCaller(player, name, () => (verb === 'refill' ? refill(player) : remove(player)));
}

function run(server: Server, caller: Player | undefined, verb: string, words: string[]): string[] {
  if (verb === 'config') return checkFile(server);
  if (verb === 'log') return log(server, caller, words);
  if (verb === 'list') return describeDivers(server);
  const isForPlayer = ['show', 'refill', 'remove'].includes(verb);
  if (!isForPlayer && verb !== 'check' && verb !== 'tune') return USAGE;
  if (server.isOff) return ['Diving is off. "divegear config" says why.'];

  if (isForPlayer) {
    const player = words[0] === undefined ? caller : playerOf(server, Number(words[0]));
    return player
      ? runForPlayer(verb, player, caller)
      : [`Give the id of a player who is online: divegear ${verb} <id>`];
  }
  if (!caller) return [`"divegear ${verb}" works only in the game.`];
  if (verb === 'check') send(caller, 'check', null);
  else send(caller, 'tune', { words });
  return [];
}

/** Null if the player may run it. */
function whyDenied({ id }: Player, verb: string): string[] | null {
  if (hasAce(id, ADMIN_ACE)) return null;
  if (!hasAce(id, VIEW_ACE)) return [`"divegear" is for staff: it needs the ACE ${ADMIN_ACE} or ${VIEW_ACE}.`];
  if (VIEWING_VERBS.includes(verb)) return null;
  return ['You may use these:', ...VIEWING_USAGE];
}

/** `caller` is undefined for the console. */
export function runStaffCommand(server: Server, caller: Player | undefined, [verb = '', ...words]: string[]): void {
  const answer = (caller && whyDenied(caller, verb)) ?? run(server, caller, verb, words);
  const lines = answer.flatMap((text) => text.split(/\r?\n/));
  if (!caller) for (const line of lines) console.log(plain(line));
  else if (lines.length > 0) send(caller, 'print', { lines });
}
