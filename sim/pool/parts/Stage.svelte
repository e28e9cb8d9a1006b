<script lang="ts">
import { attachHud } from '../hud-frame';
import type { Pool } from '../pool';
import { drawScene } from '../sea/scene';
import type { View } from '../view';
import Overlay from './Overlay.svelte';

const { pool, view }: { pool: Pool; view: View } = $props();

const HUD_HEIGHT = 1080;

const player = $derived(view.player);
let height: number = $state(0);

function paint(canvas: HTMLCanvasElement, _view: View): void {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext('2d', { alpha: false });
  if (pen && height > 0) drawScene(pen, pool);
}
</script>

<div class="room">
  <div class="stage" id="stage" bind:clientHeight={height} style:--shrink={height / HUD_HEIGHT}>
    <canvas aria-label="The sea from the side" {@attach (canvas) => paint(canvas, view)}></canvas>
    <div class="hud" {@attach (holder) => attachHud(player, pool, holder)}></div>
    <Overlay {view} />
  </div>
</div>

<style>
.room {
  display: grid;
  place-items: center;
  container-type: size;
}

/* 16:9, because the HUD sizes and places itself by the screen's height. */
.stage {
  position: relative;
  width: min(100cqw, 100cqh * 16 / 9);
  aspect-ratio: 16 / 9;
  overflow: hidden;
  border-radius: 0.5rem;
  container-type: size;
}

canvas {
  position: absolute;
  width: 100%;
  height: 100%;
}

/* A whole screen, made smaller. In a low frame the HUD would keep its size, to stay readable. */
.hud :global(iframe) {
  position: absolute;
  width: calc(100% / var(--shrink));
  height: calc(100% / var(--shrink));
  border: 0;
  /* In a page of another scheme, a frame would not be see-through. */
  color-scheme: light;
  transform: scale(var(--shrink));
  transform-origin: 0 0;
}

/* A frame that took the focus would swallow the keys. */
.hud {
  position: absolute;
  inset: 0;
  z-index: 1;
  pointer-events: none;
}
</style>
