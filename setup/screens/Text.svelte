<script lang="ts">
import { onMount } from 'svelte';
import type { Draft } from '../draft.svelte';
import Copy from './Copy.svelte';

const { draft }: { draft: Draft } = $props();

let editor: HTMLTextAreaElement;
let gutter: HTMLElement;

const { config, errors, warnings } = $derived(draft.parsed);
const lineCount = $derived(draft.text.split(/\r\n?|\n/).length);
const numbers = $derived(
  Array.from({ length: lineCount + 1 }, (_, index) => (index < lineCount ? index + 1 : ' ')).join('\n'),
);
const wrongLine = $derived(Number(errors[0]?.match(/: lines? (\d+)/)?.[1] ?? 0));

/** Puts the caret at its end. */
function showWrongLine(): void {
  if (!wrongLine) return;
  const end = editor.value.split('\n').slice(0, wrongLine).join('\n').length;
  editor.focus();
  editor.setSelectionRange(end, end);
  editor.scrollTop = (wrongLine - 4) * Number.parseFloat(getComputedStyle(editor).lineHeight);
}

function type(): void {
  draft.text = editor.value;
  draft.refusals.clear();
}

onMount(showWrongLine);
</script>

<p class="muted">
  This is your config.jsonc. The form writes it for you. Only your own texts, wetsuits and props are typed here: see
  docs/settings.md.
</p>
<div class="editor">
  <pre class="gutter" aria-hidden="true" bind:this={gutter}>{numbers}</pre>
  <textarea
    aria-label="config.jsonc"
    spellcheck="false"
    wrap="off"
    style:--line={wrongLine}
    value={draft.text}
    bind:this={editor}
    oninput={type}
    onscroll={() => (gutter.scrollTop = editor.scrollTop)}
  ></textarea>
</div>
<div class="verdict" role="status" data-testid="verdict">
  {#if config}
    {#each warnings as line}
      <p class="warning">{line}</p>
    {:else}
      <p class="good">The server would accept this.</p>
    {/each}
  {:else}
    <p class="error"><b>The server would refuse this. Mend it here, and the form comes back.</b></p>
    {#each errors as line}
      <p class={['error', { excerpt: /^[\s\d]{6} \| /.test(line) }]}>{line}</p>
    {/each}
  {/if}
</div>
<div class="row">
  <Copy text={draft.text} what="config.jsonc" />
  {#if wrongLine}
    <button type="button" onclick={showWrongLine}>Go to line {wrongLine}</button>
  {/if}
</div>

<style>
.editor {
  display: grid;
  flex: 1 1 0;
  grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
  min-height: 8rem;
}

.gutter,
textarea {
  margin: 0;
  padding: 0 0.4rem;
  font: 0.93rem / 20px var(--mono);
}

.gutter {
  padding-block: 1px 40px;
  overflow: hidden;
  color: var(--muted);
  text-align: end;
}

/* The band lies behind the wrong line, and scrolls with the text. */
textarea {
  background:
    linear-gradient(#ff857340, #ff857340) 0 calc((var(--line) - 1) * 20px) / 100% 20px no-repeat local var(--panel);
  resize: none;
}

.verdict {
  max-height: 12rem;
  overflow: auto;
}

/* Wrapped, the mark would stand under another word. */
.excerpt {
  font-family: var(--mono);
  white-space: pre;
}
</style>
