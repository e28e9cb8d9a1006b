<!-- The owner's file on the left, and the pool on the right. -->
<script lang="ts">
import { onMount, tick } from 'svelte';
import Poolside from '../../sim/pool/Poolside.svelte';
import Tools from '../../sim/pool/parts/Tools.svelte';
import { type Kit, Pool } from '../../sim/pool/pool';
import { look, type View } from '../../sim/pool/view';
import type { Draft } from '../draft.svelte';
import Form from '../form/Form.svelte';
import { trialOf } from '../trial';
import Install from './Install.svelte';
import Questions from './Questions.svelte';
import Text from './Text.svelte';

const TABS = {
  server: '1. Your server',
  settings: '2. Settings',
  install: '3. Save and install',
  text: 'Text',
  tools: 'Test tools',
};

type Tab = keyof typeof TABS;
const ORDER = Object.keys(TABS) as Tab[];

const { kit, draft }: { kit: Kit; draft: Draft } = $props();

// svelte-ignore state_referenced_locally
let tab: Tab = $state(draft.parsed.config ? 'server' : 'text');
let topic: string = $state('Tanks');
let pool: Pool | undefined = $state.raw();
let view: View | undefined = $state.raw();
let triedText: string = $state('');
let panel: HTMLElement | undefined = $state();

const settings = $derived(draft.parsed.config?.settings);
const { folder } = $derived(kit);

/** Why it cannot be opened now, or null. */
function whyClosed(other: Tab): string | null {
  if (other === 'text' || other === 'tools') return null;
  if (!settings) return 'Mend the mistake in the Text tab first.';
  return other === 'server' || draft.answers ? null : 'Say which server you have first.';
}

/** The button that led here is gone, so the keyboard goes on from the top of the new tab. */
async function goOn(next: Tab): Promise<void> {
  tab = next;
  await tick();
  panel?.focus();
}

function tryIt(): void {
  pool?.apply(trialOf(draft, folder));
  triedText = draft.text;
}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  if (draft.isUnsaved) event.preventDefault();
}

onMount(async () => {
  triedText = draft.text;
  const opened = await Pool.open(kit, trialOf(draft, folder));
  view = look(opened);
  pool = opened;
});
</script>

<svelte:window onbeforeunload={askBeforeLeaving} />

<main>
  <div class="file">
    <header class="row">
      <h1>d4rk_divegear <span class="muted">setup</span></h1>
      <span class="muted">{draft.openedName ? `Opened ${draft.openedName}` : 'New settings'}</span>
      <button type="button" onclick={() => location.reload()}>Start over</button>
    </header>
    <nav class="row" aria-label="Steps">
      {#each ORDER as other (other)}
        <button
          type="button"
          aria-pressed={tab === other}
          disabled={whyClosed(other) !== null}
          title={whyClosed(other)}
          onclick={() => (tab = other)}
        >
          {TABS[other]}
        </button>
      {/each}
    </nav>

    {#key tab}
      <section
        aria-label={TABS[tab]}
        tabindex="-1"
        data-keeps-keys={tab === 'tools' ? undefined : ''}
        bind:this={panel}
      >
        {#if tab === 'text'}
          <Text {draft} />
        {:else if tab === 'tools' && pool && view}
          <Tools {pool} {view} />
        {:else if tab === 'server'}
          <Questions {draft} next={() => goOn('settings')} />
        {:else if tab === 'settings' && settings}
          <Form {draft} {settings} {folder} bind:topic />
        {:else if tab === 'install' && settings && draft.answers}
          <Install {draft} answers={draft.answers} {settings} {folder} />
        {/if}
      </section>
    {/key}

    <footer class="row">
      <button type="button" class={{ main: draft.text !== triedText }} disabled={!settings || !pool} onclick={tryIt}>
        Try it
      </button>
      {#if draft.refusals.size > 0}
        <span class="error">Not taken: {[...draft.refusals.values()].at(-1)?.place}</span>
      {:else if draft.text === triedText}
        <span class="muted">The simulation runs on these settings.</span>
      {:else}
        <span class="warning">Your changes are not in the simulation yet.</span>
      {/if}
      {#if tab === 'settings'}
        <button type="button" onclick={() => goOn('install')}>Next: save and install</button>
      {/if}
    </footer>
  </div>

  <aside aria-label="Simulation">
    {#if pool && view}
      <Poolside {pool} bind:view />
    {:else}
      <p class="muted">Filling the pool…</p>
    {/if}
  </aside>
</main>

<style>
main {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 9fr) minmax(0, 11fr);
  gap: 1.2rem;
  height: 100vh;
  min-height: 46rem;
  padding: 0.6rem 0.9rem;
}

.file {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.5rem;
}

header > span {
  overflow-wrap: anywhere;
}

h1 {
  flex: 1;
  margin: 0;
  font-size: 1.4rem;
}

nav {
  padding-bottom: 0.5rem;
  border-bottom: 1px solid var(--edge);
}

nav button {
  flex: auto;
  padding-block: 0.4rem;
}

section {
  display: flex;
  flex-direction: column;
  gap: 0.6rem;
  padding: 0.2rem;
  overflow-y: auto;
  outline: 0;
  /* The topics stay on top, and must not hide the field that has the focus. */
  scroll-padding-block: 6rem 2rem;
}

footer {
  padding-top: 0.5rem;
  border-top: 1px solid var(--edge);
}

footer span {
  flex: 1;
}

/* In a narrow window the pool goes below. */
@media (max-width: 1000px) {
  main {
    grid-template: 92vh 52rem / minmax(0, 1fr);
    height: auto;
  }
}
</style>
