import { claimKey, letGoAfterClick } from './focus';
import type { Pool } from './pool';

/** By position, so that the cluster stays together on any layout. */
const DIRECTIONS = {
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
};

function press({ me }: Pool, { key, code }: KeyboardEvent): void {
  const { player } = me;
  const { screen, inventory } = player;
  const number = Number(/^Digit([1-9])$/.exec(code)?.[1]);
  player.press(key.toUpperCase());
  if (key.toUpperCase() === 'F') me.leaveVehicle();
  if (key === 'Escape') screen.closeMenu();
  if (!number) return;
  if (!screen.menu) player.use(inventory.slots.get(number));
  else if (number <= screen.menu.options.length) screen.choose(number - 1);
}

/** Returns the way to stop listening. */
export function startKeys(pool: Pool): () => void {
  const held = new Set<string>();
  const listening = new AbortController();
  const { signal } = listening;

  function steer(): void {
    const is = (direction: keyof typeof DIRECTIONS): number => Number(DIRECTIONS[direction].some((c) => held.has(c)));
    pool.stroke = { right: is('right') - is('left'), up: is('up') - is('down') };
  }

  function onDown(event: KeyboardEvent): void {
    if (!claimKey(event)) return;
    // A click beside the sea takes the focus from the HUD's panel, which no game would let happen.
    const { page } = pool.me.player;
    if (page.hasInput) {
      if (event.key === 'Escape') page.post('close');
      return;
    }
    const isBound = [...pool.me.player.game.bindings.values()].some(({ key }) => key === event.key.toUpperCase());
    // Arrows would scroll, and a torch on F7 would reach the browser.
    if (isBound || event.code.startsWith('Arrow')) event.preventDefault();
    if (!event.repeat) press(pool, event);
    held.add(event.code);
    steer();
  }

  function onUp(event: Event): void {
    if (event instanceof KeyboardEvent) held.delete(event.code);
    else held.clear();
    steer();
  }

  window.addEventListener('keydown', onDown, { signal });
  window.addEventListener('click', letGoAfterClick, { signal, capture: true });
  for (const name of ['keyup', 'blur']) window.addEventListener(name, onUp, { signal });
  return () => listening.abort();
}
