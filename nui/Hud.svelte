<script lang="ts">
import { onMount } from 'svelte';
import type { Gauge, HudMessage, HudSetup, Summary } from '../src-shared/hud';
import DiveComputer from './DiveComputer.svelte';
import { startLink } from './link';
import Anchored from './parts/Anchored.svelte';
import SummaryCard from './SummaryCard.svelte';
import { playWarning } from './sounds';
import { applyTheme } from './theme';

let setup: HudSetup | undefined = $state.raw();
let gauge: Gauge | null = $state.raw(null);
let summary: Summary | null = $state.raw(null);

function receive(message: HudMessage): void {
  if (message.setup) {
    setup = message.setup;
    applyTheme(document.documentElement, setup);
  }
  gauge = message.gauge;
  summary = message.summary;
  if (message.sound && setup) playWarning(message.sound, setup.look.hudVolume);
}

onMount(() => startLink(receive));
</script>

<!-- The two share one place, and a dive in progress matters more than the last one. -->
{#if setup && gauge}
  <Anchored look={setup.look}><DiveComputer {gauge} {setup} /></Anchored>
{:else if setup && summary}
  <Anchored look={setup.look}><SummaryCard {summary} {setup} /></Anchored>
{/if}
