<script lang="ts">
import type { ResourceFolder } from '../../sim/host';
import { CONFIG_FILE } from '../../src-server/settings/config';
import { nameOf } from '../../src-server/settings/document';
import type { Settings } from '../../src-shared/settings';
import type { Draft } from '../draft.svelte';
import { stepsOf } from '../handover/steps';
import type { Answers } from '../servers';
import { itemsOf } from '../trial';
import Copy from './Copy.svelte';

interface Props {
  draft: Draft;
  answers: Answers;
  settings: Settings;
  folder: ResourceFolder;
}

const { draft, answers, settings, folder }: Props = $props();

let wantsAllItems: boolean = $state(false);

const known = $derived(wantsAllItems ? [] : draft.knownItems);
const items = $derived(itemsOf(draft, settings, folder).filter(({ name }) => !known.includes(name)));
const steps = $derived(
  stepsOf({ answers, isRunning: draft.isRunning, oldResource: draft.oldResource, settings, items, folder }),
);

let savedText: string | null = $state(null);

function save(): void {
  // With a type of text, browsers would add .txt to the name.
  const file = new Blob([draft.text], { type: 'application/octet-stream' });
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: CONFIG_FILE }).click();
  draft.savedText = draft.text;
  savedText = draft.text;
}
</script>

{#each draft.refusals as [key, { place, says }] (key)}
  <p class="error" role="alert">This change is not in the file, which keeps the value before it. {place}. {says}</p>
{/each}
{#each draft.parsed.findings.slice(0, 20) as { path, says }}
  <p class="warning">The server will warn: {nameOf(path)} {says}</p>
{/each}
{#if draft.text.includes('\uFFFD')}
  <p class="warning">
    Your file was not saved as UTF-8, so some letters in its comments are now �. Retype them in the Text tab.
  </p>
{/if}

{#if draft.isRunning && answers.inventory !== 'none'}
  <label class="row">
    <input type="checkbox" bind:checked={wantsAllItems}>
    Give me all items, not only the new ones
  </label>
{/if}

<ol>
  {#each steps as { words, paste, sample, saves } (words)}
    <li>
      <p>{words}</p>
      {#if sample}
        <pre class="muted">{sample}</pre>
      {/if}
      {#if saves}
        <div class="row">
          <button type="button" class="main" onclick={save}>Save config.jsonc</button>
          <span class="good" role="status">{savedText === draft.text ? 'It is in your downloads.' : ''}</span>
        </div>
      {/if}
      {#if paste}
        <textarea
          readonly
          wrap="off"
          aria-label="For {paste.into}"
          rows={Math.min(7, paste.text.split('\n').length)}
          value={paste.text}
        ></textarea>
        <div class="row"><Copy text={paste.text} what="for {paste.into}" /></div>
      {/if}
    </li>
  {/each}
</ol>

<style>
ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.9rem;
  margin: 0;
  padding-left: 1.8rem;
  font-size: 1.05rem;
}

li::marker {
  color: var(--accent);
  font-weight: 600;
}

li p:not(:last-child) {
  margin-bottom: 0.35rem;
}

pre {
  margin: 0;
  font: 0.93rem / 1.4 var(--mono);
}

textarea {
  width: 100%;
  font: 0.93rem / 1.4 var(--mono);
  resize: vertical;
}
</style>
