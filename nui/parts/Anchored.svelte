<script lang="ts">
import type { Snippet } from 'svelte';
import type { HudLook } from '../../src-shared/hud';
import { anchoredAt, type HudBox, keepOnScreen } from '../placement';

const { look, children, banners }: { look: HudLook; children: Snippet; banners: Snippet } = $props();

const NOTHING = new DOMRect();
let screen: DOMRectReadOnly = $state.raw(NOTHING);
let panel: DOMRectReadOnly = $state.raw(NOTHING);
let stack: DOMRectReadOnly = $state.raw(NOTHING);

const place: HudBox = $derived(keepOnScreen(anchoredAt(look, panel, screen), panel, stack.height, screen));
</script>

<div class="screen" bind:contentRect={screen}>
  <div
    class="hud"
    data-anchor={look.hudAnchor}
    style="left: {place.x}px; top: {place.y}px; transform: scale({place.shrink})"
    bind:contentRect={panel}
  >
    {@render children()}
    <div class={['banners', { below: place.hasBannersBelow }]} bind:contentRect={stack}>{@render banners()}</div>
  </div>
</div>

<style>
.screen {
  position: fixed;
  inset: 0;
}

.hud {
  position: absolute;
  width: max-content;
  transform-origin: 0 0;
}

/* Outside the flow, and with room kept for the usual two, so the figures stay put when one appears. */
.banners {
  position: absolute;
  inset: auto 0 100%;
  display: flex;
  flex-direction: column-reverse;
  gap: 0.5rem;
  min-height: 5.4rem;
}

/* Adds the gap to the panel, inside the measured height. */
.banners::before {
  content: "";
}

.below {
  inset: 100% 0 auto;
  flex-direction: column;
}
</style>
