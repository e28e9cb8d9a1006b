<script lang="ts">
import type { Pool } from '../pool';

const { pool }: { pool: Pool } = $props();

// svelte-ignore state_referenced_locally
const { 'config.jsonc': own, 'config.example.jsonc': example = '' } = pool.world.folder.files;

let text: string = $state(own ?? example);
let copied: string | null = $state(null);
let line: number = $state(1);
let editor: HTMLTextAreaElement;

async function copy(): Promise<void> {
  // Selected first, so that Ctrl+C works where the browser refuses the clipboard.
  editor.select();
  await navigator.clipboard.writeText(text);
  copied = text;
}

/** The server's messages name lines, which wrapping hides. */
function findLine(): void {
  line = text.slice(0, editor.selectionStart).split('\n').length;
}
</script>

<svelte:document onselectionchange={findLine} />

<span class="muted">
  {own === undefined ? 'You have no config.jsonc, so this is the example.' : 'This began as your config.jsonc.'}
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
