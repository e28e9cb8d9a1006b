<!-- Below the sea, because the HUD may be anywhere in it. -->
<script lang="ts">
import type { View } from '../view';

const { view }: { view: View } = $props();
</script>

<div class="vitals">
  {#each view.vitals as { name, health, breathing } (name)}
    <div>
      <small data-testid="vitals">{name}: health {health}, {breathing}</small>
      <span class="meter" style:--share="{health}%" style:--fill="var(--{health < 100 ? 'danger' : 'good'})"></span>
    </div>
  {/each}
</div>

<style>
.vitals {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 1rem;
}
</style>
