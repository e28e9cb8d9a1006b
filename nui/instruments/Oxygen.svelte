<script lang="ts">
import type { Gauge, HudSetup } from '../../src-shared/hud';
import { formatTime } from '../../src-shared/texts';
import { pressureUnit } from '../figures';
import Field from '../parts/Field.svelte';
import Figure from '../parts/Figure.svelte';
import Icon from '../parts/Icon.svelte';
import Label from '../parts/Label.svelte';
import Ring from './Ring.svelte';

const { gauge, setup }: { gauge: Gauge; setup: HudSetup } = $props();

const LEVEL_COLORS = { normal: 'normal', caution: 'caution', urgent: 'danger', danger: 'danger' };

const time = $derived(gauge.timeLeftSeconds === null ? null : formatTime(gauge.timeLeftSeconds));
const caption = $derived(
  gauge.breathSeconds !== null ? 'hud_breath' : time === null ? 'hud_pressure' : 'hud_time_left',
);
</script>

<div class="oxygen" style:--level="var(--{LEVEL_COLORS[gauge.level]})">
  <Ring fill={gauge.fill} notch={gauge.breathSeconds === null ? gauge.notch : null} />
  <div class={['disc', { inverted: gauge.level !== 'normal', pulsing: gauge.level === 'danger' }]} data-testid="disc">
    <div class="icon"><Icon name={gauge.level === 'danger' ? 'warning' : 'bubbles'} /></div>
    {#if gauge.breathSeconds !== null}
      <div class={{ big: gauge.breathSeconds < 1000 }}><Figure value={gauge.breathSeconds} id="breath" /></div>
    {:else if time === null}
      <Figure value={gauge.pressure ?? 0} id="pressure" />
      <div class="unit">{pressureUnit(setup)}</div>
    {:else}
      <!-- Smaller with each digit of minutes beyond two. -->
      <div style:--figure-size="{9.6 / time.length}rem"><Figure value={time} id="time-left" /></div>
    {/if}
  </div>
  <div class="caption">
    <Field alert={caption === 'hud_pressure' && gauge.onReserve ? 'danger' : null}>
      <Label text={setup.texts[caption]} />
    </Field>
  </div>
</div>

<style>
.oxygen {
  --figure-size: 1.92rem;
  position: relative;
  flex: none;
  width: 8.2rem;
}

.disc {
  position: absolute;
  top: 1.3rem;
  left: 1.3rem;
  display: grid;
  grid-template-rows: 1.75rem 2.05rem auto;
  place-items: center;
  align-content: start;
  width: 5.6rem;
  height: 5.6rem;
  border-radius: 50%;
  isolation: isolate;
}

/* A layer of its own, so the pulse dims the field and never the figure. */
.disc::before {
  content: "";
  position: absolute;
  inset: 0;
  z-index: -1;
  border-radius: inherit;
  background: var(--panel);
  opacity: 0.6;
}

.icon {
  align-self: end;
  color: var(--level);
}

.big {
  --figure-size: 2.6rem;
  align-self: start;
}

.unit {
  max-width: 3.8rem;
  font-size: 0.75rem;
  line-height: 1;
  text-align: center;
}

.inverted,
.inverted .icon {
  color: var(--panel);
}

.inverted::before {
  background: var(--level);
  opacity: 1;
}

@media (prefers-reduced-motion: no-preference) {
  .pulsing::before {
    /* In steps, because each frame that the page draws costs the game a repaint. */
    animation: pulse 1s step-end infinite;
  }
}

@keyframes pulse {
  50% {
    opacity: 0.55;
    transform: scale(0.95);
  }
}

/* Wider than the ring: a second line would move the figures just as the last breath begins. */
.caption {
  display: grid;
  justify-content: center;
  margin: 0.1rem -0.5rem 0;
  text-align: center;
}
</style>
