<script lang="ts">
import type { Snippet } from 'svelte';

const { children }: { children: Snippet } = $props();
</script>

<div class="panel">{@render children()}</div>

<style>
/* The light rim sets it off from black water, the dark one from bright sand. */
.panel {
  padding: 0.7em 0.8em;
  border-radius: 1.2em;
  background: linear-gradient(160deg, #ffffff12, transparent 40%) var(--glass);
  box-shadow:
    inset 0 0 0 0.06em var(--faint),
    0 0 0 0.15em var(--panel),
    0 0.2em 0.9em #00000059;
}
</style>
