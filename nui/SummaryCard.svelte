<script lang="ts">
import type { HudSetup, Summary } from '../src-shared/hud';
import { formatTime } from '../src-shared/texts';
import { depthUnit, formatDepth, pressureUnit } from './figures';
import Profile from './instruments/Profile.svelte';
import Figure from './parts/Figure.svelte';
import Icon from './parts/Icon.svelte';
import Label from './parts/Label.svelte';
import Panel from './parts/Panel.svelte';

const { summary, setup }: { summary: Summary; setup: HudSetup } = $props();
</script>

<div data-testid="summary">
  <Panel>
    <div class="card">
      <div class="title"><Icon name="done" /><span>{setup.texts.hud_summary}</span></div>
      <Profile depths={summary.profile} />
      <div class="totals">
        <Label text={setup.texts.hud_max_depth} />
        <Figure value={formatDepth(summary.maxDepth, setup)} unit={depthUnit(setup)} />
        <Label text={setup.texts.hud_dive_time} />
        <Figure value={formatTime(summary.diveSeconds)} />
        <Label text={setup.texts.hud_oxygen_used} />
        <div class="used">
          {#if summary.usedSeconds !== null}
            <Figure value={formatTime(summary.usedSeconds)} />
          {/if}
          {#if summary.usedPressure !== null}
            <div class={{ beside: summary.usedSeconds !== null }}>
              <Figure value={summary.usedPressure} unit={pressureUnit(setup)} />
            </div>
          {/if}
        </div>
      </div>
    </div>
  </Panel>
</div>

<style>
.card {
  --figure-size: 1.3rem;
  display: grid;
  gap: 0.45rem;
  width: 17.2rem;
  padding: 0.1rem 0.3rem 0.2rem;
}

.title {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  color: var(--normal);
  font-size: 0.9rem;
  letter-spacing: var(--tracking);
  text-transform: uppercase;
}

.totals {
  display: grid;
  grid-auto-flow: column;
  grid-template: auto auto / repeat(3, minmax(4rem, auto));
  justify-content: space-between;
  gap: 0.1rem 0.6rem;
}

.used {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 0.45rem;
}

.beside {
  --figure-size: 0.85rem;
  color: var(--muted);
}
</style>
