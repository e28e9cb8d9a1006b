<script lang="ts">
import type { HudSetup } from '../../src-shared/hud';
import { clampShare, pressureUnit } from '../figures';
import Field from '../parts/Field.svelte';
import Figure from '../parts/Figure.svelte';
import Label from '../parts/Label.svelte';

interface Props {
  pressure: number;
  fill: number;
  onReserve: boolean;
  setup: HudSetup;
}

const { pressure, fill, onReserve, setup }: Props = $props();
</script>

<Field alert={onReserve ? 'danger' : null}>
  <Label text={setup.texts.hud_pressure} />
  <div>
    <Figure value={pressure} unit={pressureUnit(setup)} id="pressure" />
    <svg viewBox="0 0 68 18" aria-hidden="true">
      <path class="tank" d="M4 1h48a8 8 0 0 1 0 16H4a3 3 0 0 1-3-3V4a3 3 0 0 1 3-3zM60 9h6M66 5v8" />
      <path class="gas" d="M4 9h{clampShare(fill) * 49}" data-testid="gas" />
    </svg>
  </div>
</Field>

<style>
div {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.3rem;
}

svg {
  width: 3.4rem;
  fill: none;
}

.tank {
  stroke: var(--label, var(--muted));
  stroke-linecap: round;
  stroke-width: 1.5;
}

.gas {
  stroke: var(--accent, var(--normal));
  stroke-dasharray: 7 1.4;
  stroke-width: 10;
}
</style>
