<script lang="ts">
import type { Gauge } from '../../src-shared/hud';
import type { Texts } from '../../src-shared/texts';
import Icon from '../parts/Icon.svelte';
import Plate from '../parts/Plate.svelte';

const { sharing, hints, texts }: Pick<Gauge, 'sharing' | 'hints'> & { texts: Texts } = $props();

// Sharing can save a life, so it stands out. The other keys are only a reminder.
const inverted = $derived(sharing !== null || hints.some(({ hint }) => hint === 'share'));
</script>

<Plate id="notes" {inverted}>
  {#if sharing}
    <p><Icon name="shared" /><span>{texts[`hud_${sharing}`]}</span></p>
  {/if}
  {#each hints as { hint, key } (hint)}
    <p><kbd dir="ltr">{key}</kbd><span>{texts[`hud_${hint}`]}</span></p>
  {/each}
</Plate>

<style>
p {
  display: flex;
  align-items: center;
  gap: 0.45rem;
  margin: 0;
}

kbd {
  flex: none;
  min-width: 1.3rem;
  padding: 0.05rem 0.3rem;
  border: 0.08rem solid;
  border-radius: 0.3rem;
  font: inherit;
  letter-spacing: 0;
  text-align: center;
  text-transform: none;
}
</style>
