<script lang="ts">
import type { Pool } from '../pool';
import type { View } from '../view';

const { pool, view }: { pool: Pool; view: View } = $props();
</script>

<div class="controls">
  <h2>Keys</h2>
  <div class="row keys muted">
    <span><kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd> or arrows: swim</span>
    <span><kbd>1</kbd>–<kbd>9</kbd> or click: use</span>
    <span><kbd>X</kbd> cancel</span>
    {#each view.bindings as { command, key, label } (command)}
      <button type="button" onclick={() => view.player.command(command)}><kbd>{key || 'no key'}</kbd> {label}</button>
    {/each}
    <button type="button" onclick={() => view.player.command('divesettings')}><kbd>/divesettings</kbd></button>
    {#if view.vehicle}
      <button type="button" onclick={() => pool.me.leaveVehicle()}><kbd>F</kbd> Get out of the {view.vehicle}</button>
    {/if}
    <b class="typing">To dive, click on the sea or press <kbd>Esc</kbd>.</b>
  </div>

  {#if view.stations.length > 0}
    <h2>Stations</h2>
    <div class="row stations">
      {#each view.stations as label, index}
        <button type="button" onclick={() => pool.me.useStation(index)}>{label}</button>
      {/each}
      <button type="button" onclick={() => pool.emptyOwnTanks()}>Empty my tanks</button>
    </div>
  {/if}
</div>

<style>
.controls {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0.35rem 0.7rem;
}

.keys {
  position: relative;
  column-gap: 1rem;
}

/* Over the keys, so that nothing moves under the pointer when a field loses the focus. */
.typing {
  position: absolute;
  inset: 0;
  display: none;
  align-content: center;
  background: var(--page);
  color: var(--caution);
}

:global(body:has(input:focus, textarea:focus, [data-keeps-keys]:focus-within)) .typing {
  display: block;
}

.keys button {
  padding: 0;
  border: 0;
  background: none;
}

.stations {
  max-height: 4.5rem;
  overflow-y: auto;
}
</style>
