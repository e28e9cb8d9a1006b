<script lang="ts">
import type { Kit } from '../sim/pool/pool';
import { Draft } from './draft.svelte';
import Start from './screens/Start.svelte';
import Workbench from './screens/Workbench.svelte';

const { kit, notices }: { kit: Kit; notices: string } = $props();

let draft: Draft | null = $state.raw(null);
</script>

{#if draft}
  <Workbench {kit} {draft} />
{:else}
  <Start {notices} begin={(opened) => (draft = new Draft(opened))} />
{/if}
