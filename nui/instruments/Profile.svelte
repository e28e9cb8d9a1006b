<script lang="ts">
const { depths }: { depths: number[] } = $props();

const WIDTH = 320;
const SURFACE_Y = 2;
const DEEPEST_Y = 66;

const deepest = $derived(Math.max(0, ...depths));
// Every dive starts and ends at the surface, whatever was sampled.
const points = $derived(
  [0, ...depths, 0].map((depth, index, all) => ({
    x: (index / (all.length - 1)) * WIDTH,
    y: SURFACE_Y + (depth / (deepest || 1)) * (DEEPEST_Y - SURFACE_Y),
  })),
);
const line = $derived(points.map(({ x, y }) => `${x},${y}`).join(' '));
const bottom = $derived(points.find(({ y }) => y === DEEPEST_Y));
</script>

<svg viewBox="-2 0 324 72" aria-hidden="true">
  <linearGradient id="water" x2="0" y2="1">
    <stop stop-opacity="0.04" />
    <stop offset="1" stop-opacity="0.45" />
  </linearGradient>
  <path class="grid" d="M0 2h320M0 34h320M0 66h320" />
  <polyline points={line} fill="url(#water)" data-testid="profile" />
  {#if bottom}
    <circle cx={bottom.x} cy={bottom.y} r="4.5" />
  {/if}
</svg>

<style>
svg {
  width: 100%;
}

stop {
  stop-color: var(--normal);
}

.grid {
  stroke: var(--faint);
  stroke-dasharray: 3 3;
}

polyline {
  stroke: var(--normal);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2;
}

circle {
  fill: var(--text);
  stroke: var(--panel);
  stroke-width: 2;
}
</style>
