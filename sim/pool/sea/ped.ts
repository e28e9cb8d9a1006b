import { type Body, HEAD_BONES } from '../../body';
import type { GameObject, Light } from '../../game';
import { disc, line, noise, type Pen, shape } from './pen';
import { drawProp, kindOf } from './props';
import { type Suit, suitOf } from './suit';

/** Larger than life, so that the props can be told apart. */
const SIZE = 1.35;
const SKIN = '#e8b48c';
const NEOPRENE = '#14171c';
const FINS = '#ffe14d';

/** The body lies along -x behind the head, back up. A wetsuit keeps a stripe of the shirt, to tell the divers apart. */
function drawBody(pen: Pen, shirt: string, suit: Suit, kick: number, isSeated: boolean): void {
  for (const side of isSeated ? [] : [-1, 1]) {
    const knee = 0.03 + side * kick * 0.12;
    const foot = side * kick * 0.24;
    const leg: [number, number][] = [
      [-0.8, 0.04],
      [-1.2, knee],
      [-1.58, foot],
    ];
    line(pen, suit.legs ? NEOPRENE : side < 0 ? '#33485c' : '#4b657d', 0.16, ...leg);
    if (suit.legs) line(pen, shirt, 0.03, ...leg);
    if (suit.fins)
      shape(pen, FINS, [-1.54, foot - 0.06], [-2.2, foot - 0.1], [-2.16, foot + 0.24], [-1.54, foot + 0.08]);
    else line(pen, shirt, 0.1, [-1.6, foot], [-1.72, foot + 0.08]);
  }
  line(pen, suit.top ? NEOPRENE : shirt, 0.29, [-0.3, 0.04], [-0.72, 0.04]);
  if (suit.top) line(pen, shirt, 0.05, [-0.24, 0.02], [-0.8, 0.02]);
  line(pen, suit.arms ? NEOPRENE : SKIN, 0.11, [-0.28, 0.06], [-0.5, 0.26], [-0.26, 0.38]);
  disc(pen, SKIN, -0.2, 0.4, 0.06);
}

export function drawPed(pen: Pen, body: Body, objects: GameObject[], shirt: string, seconds: number): void {
  const [x, , z] = body.fromHead(0, 0, 0);
  const isSeated = body.vehicle === 'car' || body.vehicle === 'boat';
  const isUpright = isSeated || (body.alive && !body.submerged);
  const facing = Math.cos(body.heading) < 0 ? -1 : 1;
  const place = (wanted: (object: GameObject) => boolean, atX: number, atY: number): void => {
    pen.translate(atX, atY);
    for (const object of objects.filter(wanted)) drawProp(pen, kindOf(object));
    pen.translate(-atX, -atY);
  };
  pen.save();
  pen.translate(x, -z);
  pen.scale(SIZE * facing, body.alive || isSeated ? SIZE : -SIZE);
  pen.rotate(body.alive ? -body.pitch : 0);

  pen.save();
  if (isUpright) pen.rotate(-Math.PI / 2);
  place((object) => kindOf(object) === 'tank', -0.56, -0.21);
  drawBody(pen, body.alive ? shirt : '#6d7a85', suitOf(body), body.swimming ? Math.sin(seconds * 5) : 0.2, isSeated);
  place((object) => kindOf(object) === 'torch' && !HEAD_BONES.includes(object.bone), -0.14, 0.4);
  pen.restore();

  disc(pen, '#3a2a22', -0.02, -0.02, 0.15);
  disc(pen, SKIN, 0.025, 0.02, 0.125);
  place((object) => kindOf(object) === 'mask', 0.1, -0.01);
  place((object) => kindOf(object) === 'torch' && HEAD_BONES.includes(object.bone), 0.06, -0.17);
  pen.restore();

  if (body.submerged && (body.scuba || body.drowning)) drawBubbles(pen, x, -z, seconds);
}

/** The second regulator's hose, from the donor to the buddy's mouth. */
export function drawHose(pen: Pen, donor: Body, buddy: Body): void {
  const [[fromX, , fromZ], [toX, , toZ]] = [donor.fromHead(-0.3, -0.4, 0), buddy.fromHead(-0.18, 0.18, 0)];
  const points = Array.from({ length: 13 }, (_, step): [number, number] => {
    const share = step / 12;
    return [fromX + (toX - fromX) * share, -fromZ - (toZ - fromZ) * share + 0.6 * Math.sin(share * Math.PI)];
  });
  line(pen, '#ffc531', 0.06, ...points);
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
