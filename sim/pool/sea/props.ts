import type { GameObject } from '../../game';
import { disc, line, type Pen } from './pen';

export type PropKind = 'tank' | 'mask' | 'torch';

/** By the model's name: the simulator knows tanks, masks and torches only. */
export function kindOf({ model }: GameObject): PropKind {
  if (model.includes('tank')) return 'tank';
  return model.includes('mask') ? 'mask' : 'torch';
}

/** Around the origin, with its front along +x. */
export function drawProp(pen: Pen, kind: PropKind): void {
  if (kind === 'tank') {
    line(pen, '#aab7c2', 0.08, [0.2, 0], [0.42, 0]);
    line(pen, '#ffc531', 0.24, [-0.26, 0], [0.22, 0]);
    line(pen, '#fff0b8', 0.04, [-0.26, -0.05], [0.2, -0.05]);
    line(pen, '#1b2630', 0.06, [-0.05, -0.1], [-0.05, 0.12]);
  } else if (kind === 'mask') {
    line(pen, '#101820', 0.05, [-0.23, 0], [0, 0]);
    line(pen, '#101820', 0.15, [-0.01, 0], [0.05, 0]);
    line(pen, '#8fe9ff', 0.09, [0, 0], [0.06, 0]);
    disc(pen, '#101820', 0.03, 0.13, 0.05);
  } else {
    line(pen, '#c9d4dc', 0.08, [-0.1, 0], [0.1, 0]);
    disc(pen, '#ffffff', 0.12, 0, 0.055);
  }
}
