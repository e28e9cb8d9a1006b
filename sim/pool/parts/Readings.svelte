<script lang="ts">
import type { View } from '../view';
import Plot from './Plot.svelte';

const { view }: { view: View } = $props();

const samples = $derived(view.samples);
</script>

<Plot {samples} />

<h2>Props, beams and clothes in {view.player.name}'s game</h2>
<div data-testid="sightings">
  {#each view.sightings as { name, things }}
    <div><span class="muted">On {name}:</span> {things}</div>
  {/each}
</div>

<h2>Tank metadata in ox_inventory</h2>
{#each view.tanks as { label, worn, metadata }}
  <div class={['tank', { worn }]} data-testid="tank">
    {label}{worn ? ' (worn)' : ''}
    <code>{metadata.replace(/,"/g, ', "')}</code>
  </div>
{:else}
  <span class="muted">No tank.</span>
{/each}

<style>
h2 {
  margin-top: 0.4rem;
}

.tank {
  padding: 0.3rem 0.6rem;
  border-left: 0.2rem solid var(--edge);
  border-radius: 0.3rem;
  background: var(--panel);
  overflow-wrap: anywhere;
}

.worn {
  border-color: var(--accent);
}

code {
  display: block;
  color: var(--muted);
  font: 0.85rem / 1.4 var(--mono);
}
</style>
