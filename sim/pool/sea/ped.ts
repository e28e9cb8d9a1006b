import { type Body, HEAD_BONES } from '../../body';
import type { GameObject, Light } from '../../game';
import { disc, line, noise, type Pen, shape } from './pen';
import { drawProp, kindOf } from './props';

/** Larger than life, so that the props can be told apart. */
const SIZE = 1.35;
const SKIN = '#e8b48c';

/** The body lies along -x behind the head, back up. */
function drawBody(pen: Pen, suit: string, kick: number): void {
  for (const side of [-1, 1]) {
    const [knee, foot] = [0.03 + side * kick * 0.12, side * kick * 0.24];
    line(pen, side < 0 ? '#33485c' : '#4b657d', 0.16, [-0.8, 0.04], [-1.2, knee], [-1.58, foot]);
    line(pen, suit, 0.1, [-1.6, foot], [-1.72, foot + 0.08]);
  }
  line(pen, suit, 0.29, [-0.3, 0.04], [-0.72, 0.04]);
  line(pen, '#4b657d', 0.11, [-0.28, 0.06], [-0.5, 0.26], [-0.26, 0.38]);
  disc(pen, SKIN, -0.2, 0.4, 0.06);
}

export function drawPed(pen: Pen, body: Body, objects: GameObject[], suit: string, seconds: number): void {
  const [x, , z] = body.fromHead(0, 0, 0);
  const isUpright = body.alive && !body.submerged;
  const facing = Math.cos(body.heading) < 0 ? -1 : 1;
  const place = (wanted: (object: GameObject) => boolean, atX: number, atY: number): void => {
    pen.translate(atX, atY);
    for (const object of objects.filter(wanted)) drawProp(pen, kindOf(object));
    pen.translate(-atX, -atY);
  };
  pen.save();
  pen.translate(x, -z);
  pen.scale(SIZE * facing, body.alive ? SIZE : -SIZE);
  pen.rotate(body.alive ? -body.pitch : 0);

  pen.save();
  if (isUpright) pen.rotate(-Math.PI / 2);
  place((object) => kindOf(object) === 'tank', -0.56, -0.21);
  drawBody(pen, body.alive ? suit : '#6d7a85', body.swimming ? Math.sin(seconds * 5) : 0.2);
  place((object) => kindOf(object) === 'torch' && !HEAD_BONES.includes(object.bone), -0.14, 0.4);
  pen.restore();

  disc(pen, '#3a2a22', -0.02, -0.02, 0.15);
  disc(pen, SKIN, 0.025, 0.02, 0.125);
  place((object) => kindOf(object) === 'mask', 0.1, -0.01);
  place((object) => kindOf(object) === 'torch' && HEAD_BONES.includes(object.bone), 0.06, -0.17);
  pen.restore();

  if (body.submerged && (body.scuba || body.drowning)) drawBubbles(pen, x, -z, seconds);
}

function drawBubbles(pen: Pen, x: number, y: number, seconds: number): void {
  for (let index = 0; index < 9; index++) {
    const age = (seconds * 0.45 + noise(index + 1) * 0.45) % 1;
    const atY = y - 0.3 - age * 3.5;
    const atX = x + Math.sin(age * 7 + index * 2) * 0.3 * age;
    if (atY > 0) disc(pen, `rgb(220 245 255 / ${0.55 * (1 - age)})`, atX, atY, 0.03 + noise(index + 20) * 0.07);
  }
}

export function drawBeam(pen: Pen, { position, direction, color, reach, angle, brightness }: Light): void {
  // A beam that points out of the picture looks shorter.
  const length = reach * Math.max(0.05, Math.hypot(direction[0], direction[2]));
  const glow = pen.createRadialGradient(0, 0, 0, 0, 0, length);
  const strength = Math.min(0.3, 0.06 * Math.sqrt(brightness));
  for (const share of [0, 0.15, 0.4, 1]) {
    glow.addColorStop(share, `rgb(${color.join(' ')} / ${strength * (1 - share) ** 4})`);
  }
  pen.save();
  pen.translate(position[0], -position[2]);
  pen.rotate(Math.atan2(-direction[2], direction[0]));
  // Cones within cones make a soft edge.
  for (const share of [1, 0.75, 0.45]) {
    const spread = length * Math.tan((share * angle * Math.PI) / 360);
    shape(pen, glow, [0, 0], [length, -spread], [length, spread]);
  }
  pen.restore();
}
