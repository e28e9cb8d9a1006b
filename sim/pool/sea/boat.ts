import type { Vector } from '../../body';
import { line, type Pen, shape, write } from './pen';

export function drawBoat(pen: Pen, [x]: Vector): void {
  shape(pen, '#e8eef2', [x - 2.8, -0.8], [x + 2.4, -0.65], [x + 2.3, 0.3], [x - 1.8, 0.3]);
  line(pen, '#ff7a45', 0.3, [x - 2.7, -0.8], [x + 2.3, -0.65]);
  shape(pen, '#22303b', [x + 2.3, -1.2], [x + 2.9, -1.2], [x + 2.75, 0.6], [x + 2.5, 0.6]);
}

/** In the game it is only on the map. */
export function drawWaypoint(pen: Pen, x: number, top: number, height: number): void {
  line(pen, '#c58bff70', 0.08, [x, top], [x, top + height]);
  write(pen, '#e3c8ff', 'Waypoint', x + 0.2, top + 1, 'left');
}
