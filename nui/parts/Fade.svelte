<!-- In CSS, because Svelte's transitions would add 3 KB to a page that every player downloads. -->
<script lang="ts">
import type { Snippet } from 'svelte';

const { isLeaving, onGone, children }: { isLeaving: boolean; onGone: () => void; children: Snippet } = $props();

function finish({ target, currentTarget }: AnimationEvent): void {
  if (isLeaving && target === currentTarget) onGone();
}
</script>

<div class={{ leaving: isLeaving }} onanimationend={finish}>{@render children()}</div>

<style>
div {
  animation: enter 0.3s;
}

.leaving {
  animation: leave 0.3s forwards;
}

@keyframes enter {
  from {
    opacity: 0;
  }
}

@keyframes leave {
  to {
    opacity: 0;
  }
}
</style>
