<script lang="ts">
import { onMount } from 'svelte';
import { startKeys } from './keys';
import Controls from './parts/Controls.svelte';
import Inventory from './parts/Inventory.svelte';
import Log from './parts/Log.svelte';
import Stage from './parts/Stage.svelte';
import Vitals from './parts/Vitals.svelte';
import type { Pool } from './pool';
import { formatClock, look, type View } from './view';

const SPEEDS = [0, 1, 4, 16];
const SKIP_MS = 5000;
/** A hidden tab or a slow computer loses time rather than catching up. */
const LONGEST_FRAME_MS = 100;

let { pool, view = $bindable() }: { pool: Pool; view: View } = $props();

let speed: number = $state(1);
let skipMs = 0;
/** While paused, only the visitor can change anything, so the sea is drawn again only then. */
let isTouched = true;

function touch(): void {
  isTouched = true;
}

async function play(): Promise<void> {
  for (let lastMs = performance.now(); ; ) {
    await new Promise(requestAnimationFrame);
    const nowMs = performance.now();
    const durationMs = Math.min(LONGEST_FRAME_MS, nowMs - lastMs) * speed + skipMs;
    lastMs = nowMs;
    skipMs = 0;
    if (durationMs === 0 && !isTouched) continue;
    isTouched = false;
    await pool.run(durationMs);
    view = look(pool);
  }
}

onMount(() => {
  void play();
  return startKeys(pool);
});
</script>

<svelte:window onclick={touch} onkeydown={touch} onchange={touch} onsubmit={touch} onresize={touch} />

<div class="pool">
  <div class="row">
    <b title="The real scripts and gauge, without the game.">Simulation</b>
    <!-- Not in the sea, because the gauge may be anywhere in it. -->
    <span class="hint" data-testid="hint">{view.hint}</span>
    <span class="clock" data-testid="clock">{formatClock(view.nowMs)}</span>
    {#each SPEEDS as factor (factor)}
      <button type="button" aria-pressed={speed === factor} onclick={() => (speed = factor)}>
        {factor ? `${factor}×` : 'Pause'}
      </button>
    {/each}
    <button type="button" onclick={() => (skipMs += SKIP_MS)}>+{SKIP_MS / 1000} s</button>
    <button type="button" onclick={() => document.getElementById('stage')?.requestFullscreen()}>Full screen</button>
  </div>
  <Stage {pool} {view} />
  <Vitals {view} />
  <Inventory {pool} {view} />
  <Controls {pool} {view} />
  <Log {pool} {view} />
</div>

<style>
.pool {
  display: grid;
  grid-template: auto minmax(12rem, 1fr) auto auto auto 8.5rem / minmax(0, 1fr);
  gap: 0.4rem;
  height: 100%;
}

b {
  padding: 0.15rem 0.5rem;
  border-radius: 0.3rem;
  background: var(--caution);
  color: var(--page);
  text-transform: uppercase;
}

.hint {
  flex: 1 1 10rem;
  align-content: center;
  min-height: 2.4rem;
  color: var(--accent);
  line-height: 1.2rem;
}

.clock {
  min-width: 3rem;
  font-family: var(--mono);
  text-align: center;
}
</style>
