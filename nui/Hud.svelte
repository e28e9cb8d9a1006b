<script lang="ts">
import { onMount } from 'svelte';
import type { Gauge, HudMessage, HudSetup, Panel, Summary } from '../src-shared/hud';
import Banners from './Banners.svelte';
import DiveComputer from './DiveComputer.svelte';
import { startLink } from './link';
import Anchored from './parts/Anchored.svelte';
import Fade from './parts/Fade.svelte';
import SummaryCard from './SummaryCard.svelte';
import Settings from './settings/Settings.svelte';
import { playWarning } from './sounds';
import { applyTheme } from './theme';

let setup: HudSetup | undefined = $state.raw();
let gauge: Gauge | null = $state.raw(null);
let summary: Summary | null = $state.raw(null);
let panel: Panel | undefined = $state.raw();
/** It keeps its last figures while it fades out. */
let isLeaving: boolean = $state.raw(false);

function clear(): void {
  gauge = null;
  summary = null;
}

function receive(message: HudMessage): void {
  setup = message.setup ?? setup;
  panel = message.panel;
  isLeaving = !message.gauge && !message.summary;
  if (setup && !isLeaving) {
    gauge = message.gauge;
    summary = message.summary;
  }
  // It has no time to fade out behind the panel.
  if (panel && isLeaving) clear();
  const { sound } = message;
  if (sound && setup) playWarning(sound.warning, setup.look.hudVolume * sound.gameVolume);
}

// The open panel applies its own, as the player changes it.
$effect.pre(() => {
  if (setup && !panel) applyTheme(document.documentElement, setup);
});

onMount(() => startLink(receive));
</script>

{#if setup && panel}
  <Settings {panel} {setup} />
{:else if setup && (gauge || summary)}
  <Fade {isLeaving} onGone={clear}>
    <Anchored look={setup.look}>
      <!-- The two share one place, and a dive in progress matters more than the last one. -->
      {#if gauge}
        <DiveComputer {gauge} {setup} />
      {:else if summary}
        <SummaryCard {summary} {setup} />
      {/if}
      {#snippet banners()}
        {#if setup && gauge}
          <Banners {gauge} {setup} />
        {/if}
      {/snippet}
    </Anchored>
  </Fade>
{/if}
