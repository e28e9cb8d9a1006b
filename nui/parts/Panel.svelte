<script lang="ts">
import type { Snippet } from 'svelte';

const { children }: { children: Snippet } = $props();
</script>

<div class="panel">{@render children()}</div>

<style>
/* The light rim sets it off from black water, the dark one from bright sand. */
.panel {
  padding: 0.7rem 0.8rem;
  border-radius: 1.2rem;
  background: linear-gradient(160deg, #ffffff12, transparent 40%) var(--glass);
  box-shadow:
    inset 0 0 0 0.06rem var(--faint),
    0 0 0 0.15rem var(--panel),
    0 0.2rem 0.9rem #00000059;
}
</style>
