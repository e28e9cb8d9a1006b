<script lang="ts">
import type { Gauge, HudSetup } from '../src-shared/hud';
import Depth from './instruments/Depth.svelte';
import DiveTime from './instruments/DiveTime.svelte';
import Guide from './instruments/Guide.svelte';
import Oxygen from './instruments/Oxygen.svelte';
import Pressure from './instruments/Pressure.svelte';
import Torch from './instruments/Torch.svelte';
import Panel from './parts/Panel.svelte';

const { gauge, setup }: { gauge: Gauge; setup: HudSetup } = $props();

// On the last breath, `fill` is the breath's share and the tank is empty.
const tankFill = $derived(gauge.breathSeconds === null ? gauge.fill : 0);
</script>

<div data-testid="gauge" data-level={gauge.level}>
  <Panel>
    <div class="face">
      <Oxygen {gauge} {setup} />
      <div class="readings">
        <Depth depth={gauge.depth} deep={gauge.deep} limit={gauge.depthLimit} {setup} />
        <!-- Without a time, the pressure is inside the ring. -->
        {#if gauge.pressure !== null && gauge.timeLeftSeconds !== null}
          <hr>
          <Pressure pressure={gauge.pressure} fill={tankFill} onReserve={gauge.onReserve} {setup} />
        {/if}
        <hr>
        <div class="pair">
          <DiveTime seconds={gauge.diveSeconds} texts={setup.texts} />
          {#if gauge.torch !== null}
            <Torch on={gauge.torch} texts={setup.texts} />
          {/if}
        </div>
      </div>
    </div>
    {#if gauge.arrow}
      <Guide arrow={gauge.arrow} {setup} />
    {/if}
  </Panel>
</div>

<style>
.face {
  display: flex;
  align-items: center;
  gap: 0.6rem;
}

/* Wide enough for the largest figures, so only a change of language resizes the panel. */
.readings {
  min-width: 8.4rem;
  max-width: 11.5rem;
}

hr {
  height: 0.05rem;
  min-height: 1px;
  margin: 0.1rem 0.4rem;
  border: 0;
  background: var(--faint);
}

.pair {
  display: grid;
  grid-template-columns: minmax(4.2rem, auto) minmax(2.8rem, auto);
  align-items: end;
  justify-content: space-between;
}
</style>
