<script lang="ts">
import type { Pool } from '../pool';
import { OUTINGS, TROUBLES } from '../trouble';
import type { View } from '../view';
import Readings from './Readings.svelte';

const { pool, view }: { pool: Pool; view: View } = $props();
</script>

<h2>Play as</h2>
<div class="row">
  {#each pool.divers as diver (diver.name)}
    <button type="button" aria-pressed={diver.name === view.player.name} onclick={() => (pool.me = diver)}>
      {diver.name}
    </button>
  {/each}
</div>

<h2>Trouble</h2>
<div class="row">
  {#each [...OUTINGS, ...TROUBLES] as { label, explanation, cause } (label)}
    <button type="button" title={explanation} onclick={() => cause(pool)}>{label}</button>
  {/each}
</div>

<Readings {view} />
