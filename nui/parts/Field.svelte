<script lang="ts">
import type { Snippet } from 'svelte';

const { alert, children }: { alert: 'caution' | 'danger' | null; children: Snippet } = $props();
</script>

<div data-alert={alert} style:background={alert && `var(--${alert})`}>{@render children()}</div>

<style>
div {
  padding: 0.2rem 0.4rem;
  border-radius: 0.4rem;
}

/* Inverted, so that it works without colour vision. */
[data-alert] {
  --label: var(--panel);
  --accent: var(--panel);
  color: var(--panel);
}
</style>
