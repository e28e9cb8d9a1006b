import { SEABED_METERS } from '../swimming';
import { disc, type Frame, line, noise, type Pen, shape, write } from './pen';

const WATER: [depth: number, color: string][] = [
  [0, '#2fb4d6'],
  [6, '#1385b5'],
  [18, '#0b5688'],
  [40, '#07305a'],
  [90, '#04162f'],
  [SEABED_METERS, '#020812'],
];
/** The top of the quay, as a depth. */
const QUAY_Y = -0.1;

/** The multiples of `step` that cover a span, with one to spare at each end. */
function steps(from: number, length: number, step: number): number[] {
  const first = Math.floor(from / step) - 1;
  return Array.from({ length: Math.ceil(length / step) + 4 }, (_, index) => (first + index) * step);
}

function drawSky(pen: Pen, { left, top, width, height }: Frame, horizonY: number): void {
  const sky = pen.createLinearGradient(0, horizonY - 9, 0, horizonY);
  sky.addColorStop(0, '#4f9fdc');
  sky.addColorStop(1, '#d9f0fa');
  pen.fillStyle = sky;
  pen.fillRect(left, top, width, height);
  disc(pen, '#fff8d640', left + width * 0.2, horizonY - 3.6, 1.2);
  disc(pen, '#fffbe6', left + width * 0.2, horizonY - 3.6, 0.7);
}

function waterline({ left, width }: Frame, seconds: number): [number, number][] {
  return steps(left, width, 0.4).map((x) => [
    x,
    0.07 * Math.sin(x * 1.3 + seconds * 1.6) + 0.04 * Math.sin(x * 2.9 - seconds) - 0.1,
  ]);
}

function drawLife(pen: Pen, { left, top, width, height }: Frame, seconds: number): void {
  for (const y of steps(top, height, 2.5).filter((depth) => depth > 0)) {
    for (const x of steps(left, width, 2.5)) {
      const seed = x * 3.1 + y * 17.7;
      const drift = Math.sin(seconds * 0.4 + seed) * 0.2;
      disc(pen, '#cfefff38', x + noise(seed) * 2.5 + drift, y + noise(seed + 1) * 2.5, 0.02 + noise(seed + 2) * 0.025);
    }
  }
  for (const y of steps(top - 2, height + 2, 7).filter((depth) => depth > 0 && depth < 80)) {
    const swum = seconds * 0.6 + noise(y) * 40;
    for (const start of steps(left - swum - 4, width + 4, 34)) {
      for (let fish = 0; fish < 7; fish++) {
        const atX = start + swum + noise(fish + y) * 3.5;
        const atY = y - 2 + noise(fish * 3 + y + 0.5) * 1.6 + Math.sin(seconds + fish) * 0.08;
        line(pen, '#04264140', 0.15, [atX, atY], [atX + 0.22, atY]);
        shape(pen, '#04264140', [atX - 0.06, atY], [atX - 0.24, atY - 0.1], [atX - 0.24, atY + 0.1]);
      }
    }
  }
}

function drawWall(pen: Pen, { left, top, width, height }: Frame, seconds: number): void {
  const right = Math.max(left + width, 2);
  const depths = steps(top, height, 1).filter((y) => y >= 0);
  const [first = 0, last = 0] = [depths[0], depths.at(-1)];
  for (const [color, offset, roughness] of [
    ['#06203566', -1.6, 1.2],
    ['#0b2233', -0.3, 0.6],
    ['#081a28', 1.4, 1],
  ] as const) {
    const edge = depths.map((y): [number, number] => [offset + noise(y + offset) * roughness, y]);
    shape(pen, color, [right, first], ...edge, [right, last]);
  }
  for (const y of depths.filter((depth) => depth > 1 && depth < 70 && noise(depth + 0.3) > 0.55)) {
    const color = ['#2d8f78', '#c9645a', '#c99a4a'][y % 3] ?? '';
    for (const lean of [0.2, 0.5, 0.8]) {
      const sway = Math.sin(seconds + y + lean * 3) * 0.08;
      line(pen, color, 0.07, [0.1, y], [0.1 - lean * 0.6, y - 0.2], [0.1 - lean + sway, y - 0.9 + lean * 0.5]);
    }
  }
  if (top > 1) return;
  shape(pen, '#7d8a93', [-0.4, QUAY_Y - 0.15], [right, QUAY_Y - 0.15], [right, 0.7], [-0.4, 0.7]);
  line(pen, '#c3ccd1', 0.16, [-0.4, QUAY_Y - 0.1], [right, QUAY_Y - 0.1]);
  line(pen, '#33414d', 0.3, [3.5, QUAY_Y - 0.3], [3.5, QUAY_Y - 0.6]);
}

export function drawSea(pen: Pen, frame: Frame, seconds: number): void {
  const { left, top, width, height } = frame;
  const right = left + width;
  const bottom = top + height;
  if (top < 0.2) drawSky(pen, frame, 0);
  const water = pen.createLinearGradient(0, 0, 0, SEABED_METERS);
  for (const [depth, color] of WATER) water.addColorStop(depth / SEABED_METERS, color);
  shape(pen, water, ...waterline(frame, seconds), [right, bottom], [left, bottom]);

  if (top < 22) {
    const ray = pen.createLinearGradient(0, 0, 0, 22);
    ray.addColorStop(0, '#ffffff1c');
    ray.addColorStop(1, '#ffffff00');
    for (const from of steps(left - 8, width + 8, 5)) {
      const x = from + Math.sin(seconds * 0.3 + from) * 0.6;
      shape(pen, ray, [x, 0], [x + 0.5 + noise(from), 0], [x + 8 + noise(from) * 2, 22], [x + 6, 22]);
    }
  }
  drawLife(pen, frame, seconds);
  drawWall(pen, frame, seconds);
  const bed = steps(left, width, 2).map((x): [number, number] => [x, SEABED_METERS + 0.4 + noise(x) * 0.5]);
  if (bottom > SEABED_METERS) shape(pen, '#1a2230', ...bed, [right, bottom], [left, bottom]);
}

/** Over the divers, so that a swimmer is in the water and not on it. */
export function drawSurface(pen: Pen, frame: Frame, seconds: number): void {
  const points = waterline(frame, seconds).filter(([x]) => x <= -0.4);
  const veil = pen.createLinearGradient(0, 0, 0, 2.5);
  veil.addColorStop(0, '#2fb4d670');
  veil.addColorStop(1, '#2fb4d600');
  shape(pen, veil, ...points, [-0.4, 2.5], [frame.left - 1, 2.5]);
  line(pen, '#f0fcffcc', 0.06, ...points);
}

export function drawRuler(pen: Pen, { left, top, height }: Frame): void {
  for (const depth of steps(top, height, 1).filter((y) => y > 0)) {
    line(pen, '#ffffff70', 0.03, [left, depth], [left + (depth % 5 === 0 ? 0.45 : 0.2), depth]);
    if (depth % 5 === 0) write(pen, '#ffffffb0', `${depth} m`, left + 0.6, depth, 'left');
  }
}

/** Dry land, wherever the station is. */
export function drawStation(pen: Pen, frame: Frame, x: number, groundY: number): void {
  drawSky(pen, frame, groundY);
  pen.fillStyle = '#d8c49a';
  pen.fillRect(frame.left, groundY, frame.width, frame.height);
  pen.fillStyle = '#20455f';
  pen.fillRect(x - 3.4, groundY - 2, 2, 2);
  disc(pen, '#f2f7fa', x - 2.4, groundY - 1.3, 0.4);
  line(pen, '#e0523f', 0.06, [x - 2.4, groundY - 1.3], [x - 2.2, groundY - 1.52]);
  write(pen, '#f2f7fa', 'REFILLS', x - 2.4, groundY - 0.45, 'center');
}
