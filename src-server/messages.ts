import { checkDiver } from './gear/checks';
import { useGear } from './gear/dressing';
import { toggleLent } from './gear/equipping';
import { publish } from './gear/publish';
import { hearReport } from './gear/reports';
import { endSharing, startSharing } from './gear/sharing';
import { actOnSupply } from './gear/wearing';
import { notify, receive, send } from './net';
import { playerOf, type Server } from './players/record';
import { restoreGear } from './players/restore';
import { chooseInMenu, finishBar } from './prompts/prompts';
import { useRefill } from './tanks/refill';

/** Connects each message from a client to what handles it. */
export function startMessages(server: Server): void {
  receive(server, 'hello', (player, hello) => {
    player.language = hello.language;
    const settings = server.isOff ? null : server.settings;
    send(player, 'welcome', { count: hello.count, settings, ...server.languageFor(hello.language) });
    if (server.isOff) return;
    const { diver } = player;
    restoreGear(player, hello);
    // The client may have started after its gear went on.
    if (diver && player.diver === diver) publish(player);
  });

  receive(server, 'report', hearReport);
  receive(server, 'choose', chooseInMenu);

  receive(server, 'finish', (player, finish) => {
    if (finish.report) hearReport(player, finish.report);
    finishBar(player, finish);
  });

  receive(server, 'toggle', (player, { slot }) => {
    if (server.inventory.hasItems) useGear(player, null, slot);
    // That would get round the command's ACE.
    else if (player.diver || !server.settings.diveCommandRestricted) toggleLent(player, undefined);
  });

  receive(server, 'station', (player, { index }) => {
    const station = server.settings.refillStations[index];
    if (station) useRefill(player, { station });
  });

  receive(server, 'share', (player, { buddy }) => {
    const donor = buddy === null ? (player.donor ?? player) : player;
    checkDiver(donor);
    const refusal = buddy === null ? void endSharing(donor) : startSharing(donor, playerOf(server, buddy));
    if (refusal) notify(player, refusal);
    actOnSupply(donor);
  });
}
