<script lang="ts">
import type { Pool } from '../pool';
import { RECIPES } from '../recipes';

let { pool, text = $bindable() }: { pool: Pool; text: string } = $props();

// svelte-ignore state_referenced_locally
const isOwn = 'config.jsonc' in pool.world.folder.files;

let copied: string | null = $state(null);
let editor: HTMLTextAreaElement;

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    copied = text;
  } catch {
    copyBySelecting();
  }
}

function tryRecipe({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
  const recipe = RECIPES.find(({ title }) => title === select.value);
  select.value = '';
  select.blur();
  if (!recipe) return;
  text = recipe.config;
  pool.applyRecipe(recipe);
}

/** For a browser that refuses the clipboard. Left selected, the draft would be replaced by the next key. */
function copyBySelecting(): void {
  const { selectionStart } = editor;
  editor.select();
  if (document.execCommand('copy')) copied = text;
  else pool.refuse('The browser does not let the page copy. Select the text and copy it yourself.');
  editor.setSelectionRange(selectionStart, selectionStart);
  editor.blur();
}
</script>

<span class="muted">
  {isOwn ? 'This began as your config.jsonc.' : 'You have no config.jsonc, so this is the example.'}
  Nothing is saved: copy the result into your file.
</span>
<div class="editor">
  <div class="sheet">
    <!-- An unseen copy wraps as the text does, which puts each number beside its line. -->
    <ol aria-hidden="true" data-testid="lines">
      {#each text.split('\n') as line}
        <li>{line}</li>
      {/each}
    </ol>
    <textarea aria-label="config.jsonc" spellcheck="false" bind:this={editor} bind:value={text}></textarea>
  </div>
</div>
<div class="row">
  <button type="button" class="main" onclick={() => pool.applyConfig(text)}>Apply and restart</button>
  <button type="button" onclick={() => pool.checkConfig(text)}>Check only</button>
  <button type="button" onclick={copy}>{copied === text ? 'Copied' : 'Copy'}</button>
  <select aria-label="Try a recipe" onchange={tryRecipe}>
    <option value="">Try a recipe…</option>
    {#each RECIPES as { title } (title)}
      <option>{title}</option>
    {/each}
  </select>
</div>

<style>
.editor {
  flex: 1 1 0;
  min-height: 4rem;
  overflow-y: auto;
  border: 1px solid var(--edge);
  border-radius: 0.4rem;
  background: var(--panel);
}

.editor:focus-within {
  border-color: var(--accent);
}

.sheet {
  position: relative;
  min-height: 100%;
}

ol,
textarea {
  margin: 0;
  padding: 0.25rem 0.4rem 0.25rem 5.5ch;
  font: 0.85rem / 1.45 var(--mono);
  overflow-wrap: break-word;
  white-space: pre-wrap;
}

li {
  color: transparent;
}

li::marker {
  color: var(--muted);
  content: counter(list-item) " ";
}

textarea {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  overflow: hidden;
  border: 0;
  outline: 0;
  background: none;
  resize: none;
}
</style>
