<script lang="ts">
import type { Sample } from '../diver';
import { formatClock } from '../view';

const { samples }: { samples: Sample[] } = $props();

const seconds = $derived(Math.max(120, Math.ceil(samples.length / 60) * 60));
const deepest = $derived(Math.ceil(Math.max(10, ...samples.map(({ depth }) => depth)) / 10) * 10);
const latest = $derived(samples.at(-1));
const depthPath = $derived(samples.map(({ depth }, second) => `L${second} ${(depth / deepest) * 100}`).join(''));
const oxygenPath = $derived(
  samples
    .map(({ fill }, second) =>
      fill === null ? '' : `${samples[second - 1]?.fill == null ? 'M' : 'L'}${second} ${100 - fill * 100}`,
    )
    .join(''),
);
</script>

<div class="legend">
  <span class="depth">Depth <b>{latest?.depth.toFixed(1)} m</b></span>
  <span class="oxygen">Oxygen <b>{latest?.fill == null ? 'no gear' : `${Math.round(latest.fill * 100)} %`}</b></span>
</div>
<svg viewBox="0 -3 {seconds} 106" preserveAspectRatio="none" role="img" aria-label="Depth and oxygen over time">
  <path class="grid" d="M0 25H{seconds}M0 50H{seconds}M0 75H{seconds}" />
  <path class="water" d="M0 0{depthPath}V0" />
  <path class="depth" d={depthPath.replace('L', 'M')} />
  <path class="oxygen" d={oxygenPath} />
</svg>
<small class="legend muted">
  <span>0 to {deepest} m</span><span>{formatClock(seconds * 1000)} across</span><span>100 to 0 %</span>
</small>

<style>
.legend {
  display: flex;
  justify-content: space-between;
}

svg {
  flex: none;
  height: 18vh;
  border-radius: 0.4rem;
  background: var(--panel);
}

path {
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
}

.grid {
  color: var(--edge);
  stroke-width: 1;
}

.depth {
  color: var(--accent);
}

.water {
  fill: #7fdbff22;
  stroke: none;
}

.oxygen {
  color: var(--caution);
}
</style>
