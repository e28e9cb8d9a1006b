<script lang="ts">
import type { Gauge, HudSetup } from '../src-shared/hud';
import Instruction from './instruments/Instruction.svelte';
import Notes from './instruments/Notes.svelte';
import Surroundings from './instruments/Surroundings.svelte';

const { gauge, setup }: { gauge: Gauge; setup: HudSetup } = $props();
</script>

{#if gauge.instruction}
  <Instruction warning={gauge.instruction} level={gauge.level} {setup} />
{/if}
{#if gauge.inBell || gauge.labels.length > 0}
  <Surroundings inBell={gauge.inBell} labels={gauge.labels} texts={setup.texts} />
{/if}
{#if gauge.sharing || gauge.hints.length > 0}
  <Notes sharing={gauge.sharing} hints={gauge.hints} texts={setup.texts} />
{/if}
