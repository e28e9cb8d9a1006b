import type { Point } from '../placement';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** In shares of the screen's height. */
const STEP = 0.01;
const STRIDE = 0.1;

/** The pixels that an arrow key moves the gauge by. Undefined for any other key. */
export function stepOf({ key, shiftKey }: KeyboardEvent): Point | undefined {
  const arrow = ARROWS[key];
  const pixels = window.innerHeight * (shiftKey ? STRIDE : STEP);
  return arrow && { x: arrow.x * pixels, y: arrow.y * pixels };
}

/** Past the last control, Tab would go on into another resource's page, and Escape would no longer reach this one. */
export function keepTabInside(event: KeyboardEvent): void {
  if (event.key !== 'Tab') return;
  event.preventDefault();
  const controls = [...document.querySelectorAll<HTMLElement>('button, input')];
  const index = controls.indexOf(document.activeElement as HTMLElement);
  const next = event.shiftKey ? Math.max(0, index) - 1 : index + 1;
  controls.at(next % controls.length)?.focus();
}
