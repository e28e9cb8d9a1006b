import type { Pool } from '../pool';
import { drawBoat, drawWaypoint } from './boat';
import { drawCar } from './car';
import { drawBeam, drawHose, drawPed } from './ped';
import { type Pen, write } from './pen';
import { drawProp, kindOf } from './props';
import { drawRuler, drawSea, drawStation, drawSurface } from './scenery';

const HEIGHT_METERS = 13.5;
const SHIRTS = ['#ff7a45', '#4fe0a8', '#ff6fae', '#b9a2ff', '#f2f2f2'];
/** From a ped's position to the soles of the drawn figure. */
const FEET_METERS = 1.75;

/** Draws the peds, objects and lights that the played diver's game holds in this frame. */
export function drawScene(pen: Pen, { me, buddy, divers, world }: Pool): void {
  const { game, body } = me.player;
  const [x, y, z] = body.position;
  const seconds = world.clock.nowMs / 1000;
  const scale = pen.canvas.height / HEIGHT_METERS;
  const width = pen.canvas.width / scale;
  const frame = { left: x - width / 2, top: -z - HEIGHT_METERS * 0.42, width, height: HEIGHT_METERS };
  pen.setTransform(scale, 0, 0, scale, -frame.left * scale, -frame.top * scale);

  if (me.trip) drawStation(pen, frame, x, FEET_METERS - z);
  else drawSea(pen, frame, seconds);

  for (const object of game.looseObjects()) {
    pen.save();
    pen.translate(object.position[0], -object.position[2]);
    drawProp(pen, kindOf(object));
    pen.restore();
  }
  if (game.waypoint) drawWaypoint(pen, game.waypoint[0], frame.top, frame.height);
  for (const light of game.lights) drawBeam(pen, light);
  if (buddy.isOnHose) drawHose(pen, body, buddy.player.body);
  if (me.isOnHose) drawHose(pen, buddy.player.body, body);
  for (const [index, { player, name, isInCar }] of divers.entries()) {
    const [atX, atY, atZ] = player.body.position;
    if (!game.pedOf(player) || Math.abs(atY - y) > width) continue;
    const shirt = SHIRTS[(index + 2 * player.body.generation) % SHIRTS.length] ?? '';
    drawPed(pen, player.body, game.objectsOn(player), shirt, seconds + index);
    if (isInCar) drawCar(pen, player.body);
    const label = player === me.player ? `${name} (you)` : name;
    // Clear of the legs, which are above the head on the way down.
    const aside = Math.max(0, -player.body.pitch) * 1.5 * Math.cos(player.body.heading);
    write(pen, atZ > -1.2 ? '#0b2a40' : '#ffffff', label, atX + aside, -atZ - 1.55, 'center');
  }

  if (me.trip) return;
  for (const craft of game.crafts.values()) drawBoat(pen, craft.position);
  drawSurface(pen, frame, seconds);
  drawRuler(pen, frame);
}
