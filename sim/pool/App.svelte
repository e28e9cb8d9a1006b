<script lang="ts">
import { onMount } from 'svelte';
import { startKeys } from './keys';
import Config from './parts/Config.svelte';
import Controls from './parts/Controls.svelte';
import Inventory from './parts/Inventory.svelte';
import Log from './parts/Log.svelte';
import Options from './parts/Options.svelte';
import Readings from './parts/Readings.svelte';
import Stage from './parts/Stage.svelte';
import Vitals from './parts/Vitals.svelte';
import type { Pool } from './pool';
import { formatClock, look, type View } from './view';

const SPEEDS = [0, 1, 4, 16];
const SKIP_MS = 5000;
/** A hidden tab or a slow computer loses time rather than catching up. */
const LONGEST_FRAME_MS = 100;

const { pool }: { pool: Pool } = $props();

// svelte-ignore state_referenced_locally
let view: View = $state.raw(look(pool));
// svelte-ignore state_referenced_locally
let draft: string = $state(pool.configText);
let speed: number = $state(1);
let tab: string = $state('Dive');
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

<div class="app">
  <header class="row">
    <h1>d4rk_divegear <span class="muted">test pool</span></h1>
    <p><b>Simulation</b> <span>Real scripts and HUD, without the game or ox.</span></p>
    <h2>Play as</h2>
    {#each pool.divers as diver}
      <button type="button" aria-pressed={diver.name === view.player.name} onclick={() => (pool.me = diver)}>
        {diver.name}
      </button>
    {/each}
    <h2>Time</h2>
    <span class="clock" data-testid="clock">{formatClock(view.nowMs)}</span>
    {#each SPEEDS as factor}
      <button type="button" aria-pressed={speed === factor} onclick={() => (speed = factor)}>
        {factor ? `${factor}×` : 'Pause'}
      </button>
    {/each}
    <button type="button" onclick={() => (skipMs += SKIP_MS)}>+{SKIP_MS / 1000} s</button>
    <button type="button" onclick={() => document.getElementById('stage')?.requestFullscreen()}>Full screen</button>
  </header>

  <main>
    <Stage {pool} {view} />
    <Vitals {view} />
    <Inventory {pool} {view} />
    <Controls {pool} {view} />
  </main>

  <aside>
    <div class="row">
      <h2>Settings</h2>
      <Options {pool} {view} bind:draft />
    </div>
    <nav class="row">
      {#each ['Dive', 'config.jsonc'] as name}
        <button type="button" aria-pressed={tab === name} onclick={() => (tab = name)}>{name}</button>
      {/each}
    </nav>
    <!-- Both stay mounted, so that a draft survives a look at the other. -->
    <section hidden={tab !== 'Dive'}><Readings {view} /></section>
    <section hidden={tab === 'Dive'}><Config {pool} bind:text={draft} /></section>
    <Log {pool} {view} />
  </aside>
</div>

<style>
.app {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(22rem, 27vw, 34rem);
  gap: 0.6rem 0.8rem;
  min-width: 70rem;
  height: 100vh;
  min-height: 40rem;
  padding: 0.6rem 0.8rem;
}

header {
  grid-column: 1 / -1;
}

h1 {
  margin: 0;
  font-size: 1.25rem;
}

header p {
  flex: 1;
  margin: 0 0.6rem;
  color: var(--muted);
}

/* It would wrap, and take its height from the sea. */
@media (max-width: 1200px) {
  header p span {
    display: none;
  }
}

header b {
  margin-right: 0.3rem;
  padding: 0.15rem 0.5rem;
  border-radius: 0.3rem;
  background: var(--caution);
  color: var(--page);
  text-transform: uppercase;
}

header h2 {
  margin-left: 0.8rem;
}

.clock {
  min-width: 3rem;
  font-family: var(--mono);
  text-align: center;
}

main,
aside {
  display: grid;
  gap: 0.5rem;
}

main {
  grid-template: minmax(0, 1fr) auto auto auto / minmax(0, 1fr);
}

aside {
  grid-template: auto auto minmax(0, 5fr) minmax(0, 3fr) / minmax(0, 1fr);
}

nav button {
  flex: 1;
}

section:not([hidden]) {
  display: flex;
  flex-direction: column;
  gap: 0.45rem;
  overflow-y: auto;
}
</style>
