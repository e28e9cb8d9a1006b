<script lang="ts">
import { clampShare } from '../figures';

const { fill, notch }: { fill: number; notch: number | null } = $props();

const SWEEP_DEGREES = 270;
const TICKS = 30;
const ARC = 'M-46.67 46.67A66 66 0 1 1 46.67 46.67';

const turnTo = (share: number): string => `rotate(${(clampShare(share) - 0.5) * SWEEP_DEGREES})`;
</script>

<svg viewBox="-82 -82 164 140" aria-hidden="true">
  {#each { length: TICKS + 1 }, tick}
    <path class={['tick', { major: tick % 5 === 0 }]} d="M0-74v-4" transform={turnTo(tick / TICKS)} />
  {/each}
  <path class="track" d={ARC} />
  <path class="fill" d={ARC} pathLength="1" stroke-dasharray="{clampShare(fill)} 2" data-testid="fill" />
  <g transform={turnTo(notch ?? 0)} visibility={notch === null ? 'hidden' : null} data-testid="notch">
    <path class="cut" d="M0-72v12" />
    <path class="notch" d="M-6.5-81h13L1.3-71v11h-2.6v-11z" />
  </g>
</svg>

<style>
svg {
  width: 100%;
  overflow: visible;
  fill: none;
}

.tick {
  stroke: var(--text);
  stroke-opacity: 0.35;
}

.major {
  stroke-opacity: 0.8;
  stroke-width: 1.6;
}

.track,
.fill {
  stroke: var(--faint);
  stroke-width: 10;
}

.fill {
  stroke: var(--level);
}

.cut {
  stroke: var(--panel);
  stroke-width: 7;
}

.notch {
  fill: var(--text);
}
</style>
