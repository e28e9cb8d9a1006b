<!-- A quiet banner beside the gauge. An inverted one stands out. -->
<script lang="ts">
import type { Snippet } from 'svelte';

const { id, inverted = false, children }: { id: string; inverted?: boolean; children: Snippet } = $props();
</script>

<div class={{ inverted }} data-testid={id}>{@render children()}</div>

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
</style>
