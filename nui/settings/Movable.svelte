<script lang="ts">
import { onMount, type Snippet } from 'svelte';
import type { Place } from '../../src-shared/hud';
import { type Point, placeOf } from '../placement';
import { stepOf } from './keys';

interface Props {
  label: string;
  onMove(place: Place): void;
  /** The mouse button or the key has been let go. */
  onRest(): void;
  children: Snippet;
}

const { label, onMove, onRest, children }: Props = $props();

let handle: HTMLButtonElement;
/** Where in the gauge the pointer holds it. */
let grip: Point | null = null;

function moveTo(corner: Point): void {
  onMove(placeOf(corner, handle.getBoundingClientRect(), { width: window.innerWidth, height: window.innerHeight }));
}

function grab({ pointerId, clientX, clientY }: PointerEvent): void {
  const { x, y } = handle.getBoundingClientRect();
  grip = { x: clientX - x, y: clientY - y };
  handle.setPointerCapture(pointerId);
}

function drag({ clientX, clientY }: PointerEvent): void {
  if (grip) moveTo({ x: clientX - grip.x, y: clientY - grip.y });
}

function letGo(): void {
  grip = null;
  onRest();
}

function nudge(event: KeyboardEvent): void {
  const step = stepOf(event);
  const { x, y } = handle.getBoundingClientRect();
  if (step) moveTo({ x: x + step.x, y: y + step.y });
}

onMount(() => handle.focus());
</script>

<button
  type="button"
  aria-label={label}
  bind:this={handle}
  onpointerdown={grab}
  onpointermove={drag}
  onlostpointercapture={letGo}
  onkeydown={nudge}
  onkeyup={(event) => stepOf(event) && onRest()}
>
  {@render children()}
</button>

<style>
button {
  all: unset;
  display: block;
  border-radius: 1.2rem;
  outline: 0.1rem dashed var(--muted);
  outline-offset: -0.3rem;
  cursor: move;
  pointer-events: auto;
}

button:focus {
  outline: 0.15rem solid var(--normal);
}
</style>
