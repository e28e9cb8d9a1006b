<script lang="ts">
import type { Arrow, HudSetup } from '../../src-shared/hud';
import { depthUnit } from '../figures';
import Figure from '../parts/Figure.svelte';
import Icon from '../parts/Icon.svelte';

const { arrow, setup }: { arrow: Arrow; setup: HudSetup } = $props();
</script>

<div class="guide" data-testid="guide">
  <!-- It points into the world, so a right-to-left page does not mirror it. -->
  <svg viewBox="-12 -12 24 24" aria-hidden="true">
    {#if arrow.angle === null}
      <circle r="7" />
      <circle r="1.5" />
    {:else}
      <path d="M0-11 7 9 0 4.5-7 9z" transform="rotate({arrow.angle})" data-testid="arrow" />
    {/if}
  </svg>
  <Figure value={arrow.distance} unit={depthUnit(setup)} id="distance" />
  <div class="name">
    <div dir="auto" data-testid="destination">{arrow.label ?? setup.texts[`hud_to_${arrow.to}`]}</div>
  </div>
  {#if arrow.height}
    <div class="height">
      <Icon name={arrow.height > 0 ? 'above' : 'below'} />
      <Figure value={Math.abs(arrow.height)} unit={depthUnit(setup)} id="height" />
    </div>
  {/if}
</div>

<style>
/* As wide as the rest of the panel, so that no label can move the figures. */
.guide {
  --icon-size: 0.9rem;
  display: grid;
  grid-template-columns: auto max-content 1fr max-content;
  align-items: center;
  gap: 0.4rem;
  box-sizing: border-box;
  width: 0;
  min-width: 100%;
  margin-top: 0.3rem;
  padding: 0.35rem 0.4rem 0;
  border-top: max(1px, 0.05rem) solid var(--faint);
}

svg {
  width: 1.7rem;
  fill: var(--normal);
}

circle {
  fill: none;
  stroke: var(--normal);
  stroke-width: 3;
}

.name {
  display: flex;
  min-width: 0;
}

.name div {
  overflow: hidden;
  color: var(--muted);
  font-size: 0.85rem;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.height {
  display: flex;
  align-items: center;
  gap: 0.1rem;
}
</style>
