<script lang="ts">
import type { Snippet } from 'svelte';
import { fade } from 'svelte/transition';
import type { HudLook } from '../../src-shared/hud';

const { look, children }: { look: HudLook; children: Snippet } = $props();
</script>

<div
  data-anchor={look.hudAnchor}
  style:--x="{look.hudOffset[0] / 10.8}vh"
  style:--y="{look.hudOffset[1] / 10.8}vh"
  transition:fade={{ duration: 300 }}
>
  {@render children()}
</div>

<style>
/* Physical sides: the owner's corner stays the same corner in a right-to-left language. */
div {
  position: fixed;
  width: max-content;
  height: max-content;
  margin: auto;
}

[data-anchor^="top"],
[data-anchor^="middle"] {
  top: var(--y);
}

[data-anchor^="middle"] {
  bottom: calc(-1 * var(--y));
}

[data-anchor^="bottom"] {
  bottom: var(--y);
}

[data-anchor$="left"],
[data-anchor$="center"] {
  left: var(--x);
}

[data-anchor$="center"] {
  right: calc(-1 * var(--x));
}

[data-anchor$="right"] {
  right: var(--x);
}
</style>
