import { toggleLoan } from '../actions/lend';
import { beginTakingOff } from '../actions/take-off';
import { asChange } from '../bridge/change';
import { addCommand } from '../bridge/platform';
import { receive } from '../players/net';
import { type Player, playerOf, type Server } from '../players/record';
import { runStaffCommand } from './staff';

export function startCommands(server: Server): void {
  // It must stay restricted, or FiveM would grant its ACE to everyone. So players reach it through their client.
  const divegear = (callerId: number, words: string[]): void =>
    runStaffCommand(server, playerOf(server, callerId), words);
  addCommand('divegear', true, asChange(divegear));
  receive(server, 'command', (player, { words }) => runStaffCommand(server, player, words));

  function addPlayerCommand(name: string, isRestricted: boolean, run: (caller: Player, words: string[]) => void): void {
    const handle = (callerId: number, words: string[]): void => {
      const caller = playerOf(server, callerId);
      if (caller) run(caller, words);
      else console.log(`"${name}" works only in the game.`);
    };
    addCommand(name, isRestricted, asChange(handle));
  }

  addPlayerCommand('diveoff', false, beginTakingOff);
  if (server.inventory.hasItems) return;
  addPlayerCommand('dive', server.settings.diveCommandRestricted, (caller, [tank]) =>
    toggleLoan(caller, tank?.toLowerCase()),
  );
}
