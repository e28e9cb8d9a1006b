<script lang="ts">
import type { ResourceFolder } from '../../sim/host';
import { valueAt } from '../../src-server/settings/document';
import type { Settings } from '../../src-shared/settings';
import type { Draft } from '../draft.svelte';
import Field from './Field.svelte';
import { type Field as General, TOPICS } from './fields';
import Stations from './Stations.svelte';
import Tanks from './Tanks.svelte';

interface Props {
  draft: Draft;
  settings: Settings;
  folder: ResourceFolder;
  topic: string;
}

let { draft, settings, folder, topic = $bindable() }: Props = $props();

const fields = $derived(TOPICS.find(({ heading }) => heading === topic)?.fields ?? []);

/** Where the schema has no default, the server works one out: from the framework, or from another setting. */
function usualOf({ path, fallback }: General): unknown {
  return fallback ?? valueAt(valueAt(draft.typed, path) === undefined ? settings : draft.defaults, path);
}
</script>

<nav class="row" aria-label="Topics">
  {#each TOPICS as { heading } (heading)}
    <button type="button" aria-pressed={heading === topic} onclick={() => (topic = heading)}>{heading}</button>
  {/each}
</nav>

{#if topic === 'Tanks'}
  <Tanks {draft} {settings} {folder} />
{:else if topic === 'Stations'}
  <Stations {draft} {settings} {folder} />
{/if}
<div>
  {#each fields as field (field.path.join())}
    <Field {draft} {field} place={topic} usual={usualOf(field)} />
  {/each}
</div>

<style>
nav {
  position: sticky;
  top: -0.2rem;
  z-index: 1;
  padding-block: 0.2rem 0.4rem;
  background: var(--page);
}
</style>
