<script lang="ts">
import type { Choice, HudLook, HudSetup, Panel } from '../../src-shared/hud';
import Banners from '../Banners.svelte';
import DiveComputer from '../DiveComputer.svelte';
import { callClient } from '../link';
import Anchored from '../parts/Anchored.svelte';
import { playWarning } from '../sounds';
import { applyTheme } from '../theme';
import Controls from './Controls.svelte';
import { keepTabInside } from './keys';
import Movable from './Movable.svelte';
import { sampleGauge } from './sample';

const { panel, setup }: { panel: Panel; setup: HudSetup } = $props();

// The page is ahead of the client, which hears of a change only when it has come to rest.
// svelte-ignore state_referenced_locally
let choice: Choice = $state.raw(panel.choice);
const look: HudLook = $derived({ ...panel.ownersLook, ...choice });
const preview: HudSetup = $derived({ ...setup, look });
const gauge = $derived(sampleGauge(look));

function isGaugeLeft({ hudPlace, hudAnchor }: HudLook): boolean {
  return hudPlace ? hudPlace[0] < 0.5 : hudAnchor.endsWith('left');
}

function change(part: Choice): void {
  choice = { ...choice, ...part };
}

function keep(): void {
  void callClient('choose', choice);
}

function reset(): void {
  choice = {};
  keep();
}

function close(): void {
  keep();
  void callClient('close');
}

$effect.pre(() => applyTheme(document.documentElement, preview));
</script>

<!-- Escape counts when it is let go, or the game would get the rest of the press and open its menu. -->
<svelte:window onkeydown={keepTabInside} onkeyup={({ key }) => key === 'Escape' && close()} />

<Anchored {look}>
  <Movable label={setup.texts.hud_gauge} onMove={(hudPlace) => change({ hudPlace })} onRest={keep}>
    <DiveComputer {gauge} setup={preview} />
  </Movable>
  {#snippet banners()}
    <Banners {gauge} setup={preview} />
  {/snippet}
</Anchored>

<div class={['side', { right: isGaugeLeft(look) }]} data-testid="panel">
  <Controls
    setup={preview}
    onChange={change}
    onRest={keep}
    onPlay={() => playWarning('turn_around', look.hudVolume * panel.gameVolume)}
    onReset={reset}
    onClose={close}
  />
</div>

<style>
/* On the side that the gauge is not on, and in a size of its own, which the gauge's does not change. */
.side {
  --glass: var(--panel);
  position: fixed;
  top: 50%;
  left: max(2vh, 50vw - 82vh);
  font-size: max(100vh / 45, var(--least-size));
  transform: translateY(-50%);
  pointer-events: auto;
}

.right {
  right: max(2vh, 50vw - 82vh);
  left: auto;
}
</style>
