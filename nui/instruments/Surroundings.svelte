<script lang="ts">
import type { Gauge } from '../../src-shared/hud';
import type { Texts } from '../../src-shared/texts';
import Plate from '../parts/Plate.svelte';

const { inBell, labels, texts }: Pick<Gauge, 'inBell' | 'labels'> & { texts: Texts } = $props();
</script>

<Plate id="surroundings">
  {#each inBell ? [texts.hud_bell, ...labels] : labels as label}
    <span dir="auto">{label}</span>
  {/each}
</Plate>

<style>
span {
  /* Room for Arabic letters, which would be cut off below. */
  margin-block: -0.15rem;
  overflow: hidden;
  color: var(--normal);
  line-height: 1.5;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
