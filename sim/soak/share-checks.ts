import type { Player } from '../player';
import type { Facts } from './facts';
import { Lately } from './news';
import type { Details, Table } from './table';
import { NET } from './tamper';
import type { Complain } from './violation';

/** The hose is 6 m long, and both swim on while the server looks. */
const SURE_METERS = 5;
const LOGOUT_MS = 250;

function isFounded(table: Table, facts: Facts[], { oxygen }: Details, donor: Player, buddy: Player): boolean {
  const [ofDonor, ofBuddy] = [donor, buddy].map((player) => facts[table.personOf(player).index]) as [Facts, Facts];
  ofDonor.update();
  ofBuddy.update();
  const meters = Math.hypot(...donor.body.position.map((axis, index) => axis - (buddy.body.position[index] ?? 0)));
  const areApart = meters > SURE_METERS || donor.bucket !== buddy.bucket;
  const hasOwnOxygen = Boolean(table.serverStateOf(buddy).oxygen);
  const mayBeUp = ofDonor.up.holds || ofBuddy.up.holds || ofDonor.hasMissedSurface;
  return oxygen === 0 || areApart || hasOwnOxygen || mayBeUp || ofDonor.down.holds;
}

/** A sharing ends only for a reason, since the buddy may have no other oxygen. */
export function checkSharings(table: Table, facts: Facts[], complain: Complain): void {
  const { world, script } = table;
  /** By seat: their client has asked to end it, or their gear has just come or gone. */
  const upsets = table.seats.map((seat) => new Lately(seat));
  const upsetOf = (player: Player | undefined): Lately | undefined => upsets[table.seatOf(player)?.index ?? -1];
  const isUpset = (player: Player): boolean =>
    !player.connected || player.character === null || upsetOf(player)?.holds !== false;

  for (const event of ['gearOn', 'gearOff', 'tankSwapped']) {
    table.listen(event, (_details, player) => upsetOf(player)?.note(true));
  }
  script.on(`${NET}endShare`, () => upsetOf(world.players.get(script.source as number))?.note(true), true);
  table.listen('shareEnded', (details, donor) => {
    const buddy = world.players.get(details.buddy) as Player;
    if (isFounded(table, facts, details, donor, buddy)) return;
    // The event that gives the reason may come after this one, and Qbox announces a logout ahead of time.
    world.clock.after(LOGOUT_MS, () => {
      if (![donor, buddy].some(isUpset)) complain('a sharing ends only for a reason', `${donor.name}, ${buddy.name}`);
    });
  });
}
