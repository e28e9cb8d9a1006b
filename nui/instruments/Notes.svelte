<script lang="ts">
import type { Gauge } from '../../src-shared/hud';
import type { Texts } from '../../src-shared/texts';
import Icon from '../parts/Icon.svelte';

const { sharing, hints, texts }: Pick<Gauge, 'sharing' | 'hints'> & { texts: Texts } = $props();

// Sharing can save a life, so it stands out. The other keys are only a reminder.
const inverted = $derived(sharing !== null || hints.some(({ hint }) => hint === 'share'));
</script>

<div class={{ inverted }} data-testid="notes">
  {#if sharing}
    <p><Icon name="shared" /><span>{texts[`hud_${sharing}`]}</span></p>
  {/if}
  {#each hints as { hint, key } (hint)}
    <p><kbd dir="ltr">{key}</kbd><span>{texts[`hud_${hint}`]}</span></p>
  {/each}
</div>

<style>
div {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.3rem 1.1rem;
  padding: 0.35rem 0.8rem;
  border-radius: 0.7rem;
  background: var(--glass);
  box-shadow:
    inset 0 0 0 0.06rem var(--faint),
    0 0 0 0.15rem var(--panel);
  font-size: 0.9rem;
  letter-spacing: var(--tracking);
  text-transform: uppercase;
}

.inverted {
  background: var(--normal);
  color: var(--panel);
}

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
