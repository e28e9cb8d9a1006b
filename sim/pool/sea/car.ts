import type { Body } from '../../body';
import { disc, line, type Pen, shape } from './pen';

const PAINT = '#d8453a';

/** Over its driver, whose head shows in the window. */
export function drawCar(pen: Pen, body: Body): void {
  const [x, , z] = body.fromHead(0, 0, 0);
  pen.save();
  pen.translate(x, -z);
  pen.scale(Math.cos(body.heading) < 0 ? -1 : 1, 1);
  const cabin: [number, number][] = [
    [-2, 0.6],
    [-1.4, -0.5],
    [0.6, -0.5],
    [1.4, 0.6],
  ];
  shape(pen, '#bfeaff38', ...cabin);
  line(pen, PAINT, 0.14, ...cabin);
  shape(pen, PAINT, [-2.9, 0.55], [1.4, 0.55], [2.8, 0.8], [2.9, 1.65], [-2.9, 1.65]);
  line(pen, '#fff3c4', 0.16, [2.6, 1], [2.8, 1]);
  for (const wheelX of [-1.8, 1.8]) {
    disc(pen, '#101820', wheelX, 1.65, 0.5);
    disc(pen, '#aab7c2', wheelX, 1.65, 0.22);
  }
  pen.restore();
}
