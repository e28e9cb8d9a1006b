<script lang="ts">
import type { Pool } from '../pool';

let { pool, text = $bindable() }: { pool: Pool; text: string } = $props();

// svelte-ignore state_referenced_locally
const isOwn = 'config.jsonc' in pool.world.folder.files;

let copied: string | null = $state(null);
let line: number = $state(1);
let editor: HTMLTextAreaElement;

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    copied = text;
  } catch {
    copyBySelecting();
  }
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

/** The server's messages name lines, which wrapping hides. */
function findLine(): void {
  line = text.slice(0, editor.selectionStart).split('\n').length;
}
</script>

<svelte:document onselectionchange={findLine} />

<span class="muted">
  {isOwn ? 'This began as your config.jsonc.' : 'You have no config.jsonc, so this is the example.'}
  Nothing is saved: copy the result into your file.
</span>
<textarea aria-label="config.jsonc" spellcheck="false" bind:this={editor} bind:value={text}></textarea>
<div class="row">
  <button type="button" class="main" onclick={() => pool.applyConfig(text)}>Apply and restart</button>
  <button type="button" onclick={() => pool.checkConfig(text)}>Check only</button>
  <button type="button" onclick={copy}>{copied === text ? 'Copied' : 'Copy'}</button>
  <small class="muted">Line {line}</small>
</div>

<style>
textarea {
  flex: 1;
  font: 0.85rem / 1.45 var(--mono);
  outline-offset: -1px;
  resize: none;
}

small {
  margin-left: auto;
}
</style>
