<script lang="ts">
import type { Gauge } from '../../src-shared/hud';
import type { Texts } from '../../src-shared/texts';

const { inBell, labels, texts }: Pick<Gauge, 'inBell' | 'labels'> & { texts: Texts } = $props();
</script>

<div data-testid="surroundings">
  {#each inBell ? [texts.hud_bell, ...labels] : labels as label}
    <span dir="auto">{label}</span>
  {/each}
</div>

<style>
div {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.1rem 1.1rem;
  padding: 0.2rem 0.8rem;
  border-radius: 0.7rem;
  background: var(--glass);
  box-shadow:
    inset 0 0 0 0.06rem var(--faint),
    0 0 0 0.15rem var(--panel);
  color: var(--normal);
  font-size: 0.9rem;
  letter-spacing: var(--tracking);
  text-transform: uppercase;
}

span {
  overflow: hidden;
  /* Room for Arabic letters, which would be cut off below. */
  line-height: 1.5;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
