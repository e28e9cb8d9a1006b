import { toggleLoan } from '../actions/lend';
import { useRefill } from '../actions/refill';
import { restoreGear } from '../actions/restore';
import { startSharing, stopSharing } from '../actions/share';
import { useGear } from '../actions/use';
import { sweeper } from '../bridge/storage';
import { publishAgain } from '../diver/publish';
import { hearReport } from '../diver/report';
import { isDown } from '../players/health';
import { receive, send } from '../players/net';
import { chooseInMenu, finishBar } from '../players/prompts';
import { playerOf, type Server } from '../players/record';

/** Connects each message from a client to what handles it. */
export function startMessages(server: Server): void {
  receive(server, 'hello', (player, hello) => {
    player.language = hello.language;
    const settings = server.isOff ? null : server.settings;
    send(player, 'welcome', { count: hello.count, settings, ...server.languageFor(hello.language) });
    sweeper.runUnlessDoneToday();
    const { diver } = player;
    restoreGear(player, hello);
    if (diver && player.diver === diver) publishAgain(player, diver);
    if (player.donor?.diver) publishAgain(player.donor, player.donor.diver);
  });

  receive(server, 'report', hearReport);
  receive(server, 'choose', chooseInMenu);

  receive(server, 'finish', (player, finish) => {
    if (finish.report) hearReport(player, finish.report);
    finishBar(player, finish);
  });

  receive(server, 'toggle', (player, { slot }) => {
    if (server.inventory.hasItems) useGear(player, { name: null, slot });
    // Putting gear on this way would get round the command's ACE.
    else if (player.diver || !server.settings.diveCommandRestricted) toggleLoan(player, undefined);
  });

  receive(server, 'station', (player, { index }) => {
    const station = server.settings.refillStations[index];
    if (station) useRefill(player, { station });
  });

  receive(server, 'askDowned', (player) => {
    if (isDown(player)) send(player, 'downed', null);
  });

  receive(server, 'startShare', (player, { buddy }) => startSharing(player, playerOf(server, buddy)));
  receive(server, 'endShare', (player, { byKey }) => stopSharing(player, byKey));
}
