<script lang="ts">
import type { Draft } from '../draft.svelte';
import { OLD_RESOURCES } from '../presets';
import { type Before, FRAMEWORKS, type FrameworkName, INVENTORIES, type InventoryName } from '../servers';

const BEFORE = {
  installed: { words: 'd4rk_divegear: it is installed already' },
  ...OLD_RESOURCES,
  nothing: { words: 'None' },
} satisfies Record<Before, unknown>;

const { draft, next }: { draft: Draft; next(): void } = $props();

let refusal: string | null = $state(null);

const answers = $derived(draft.answers);
const { 'qb-inventory': _onlyOnQbCore, ...ON_ANY_FRAMEWORK } = INVENTORIES;
const inventories = $derived(answers?.framework === 'qb' ? INVENTORIES : ON_ANY_FRAMEWORK);
</script>

{#snippet question(
  legend: string,
  all: Record<string, { words: string }>,
  chosen: string | undefined,
  choose: (key: string) => string | null,
)}
  <fieldset>
    <legend>{legend}</legend>
    {#each Object.entries(all) as [key, { words }] (key)}
      <label
        ><input type="radio" name={legend} checked={key === chosen} onchange={() => (refusal = choose(key))}>
        {words}</label
      >
    {/each}
  </fieldset>
{/snippet}

{#if draft.openedName}
  <p class="good">Your settings are open. They do not say which server you have, so the page asks again.</p>
{/if}
{@render question('Which framework does your server run?', FRAMEWORKS, answers?.framework, (key) =>
  draft.chooseFramework(key as FrameworkName),
)}
{#if answers}
  {@render question('Which inventory?', inventories, answers.inventory, (key) =>
    draft.answer({ ...answers, inventory: key as InventoryName }),
  )}
  {@render question('Which diving resource does it have now?', BEFORE, answers.before, (key) =>
    draft.answer({ ...answers, before: key as Before }),
  )}
  {#if refusal}
    <p class="error" role="alert">That resource's settings do not fit your file. {refusal}</p>
  {:else if Object.keys(draft.oldResource?.settings ?? {}).length > 0 && answers.inventory !== 'none'}
    <p class="muted">
      Your players keep their items, and these last as long as they did by default. You find them under Tanks.
    </p>
  {/if}
  <div class="row"><button type="button" class="main" onclick={next}>Next: settings</button></div>
{/if}
