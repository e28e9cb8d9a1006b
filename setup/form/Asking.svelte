<!-- A button that asks for what a new tank or station needs. Nothing can be left half entered. -->
<script lang="ts">
import type { Snippet } from 'svelte';

/** `add` returns why it could not, or null. */
const { title, add, children }: { title: string; add(): string | null; children: Snippet } = $props();

let dialog: HTMLDialogElement;
let refusal: string | null = $state(null);

function open(): void {
  refusal = null;
  dialog.showModal();
}

function submit(event: SubmitEvent): void {
  event.preventDefault();
  refusal = add();
  if (!refusal) dialog.close();
}
</script>

<button type="button" class="main" onclick={open}>{title}</button>

<dialog bind:this={dialog} aria-label={title}>
  <form onsubmit={submit}>
    <h3>{title}</h3>
    {@render children()}
    {#if refusal}
      <p class="error" role="alert">{refusal}</p>
    {/if}
    <div class="row">
      <button type="submit" class="main">Add</button>
      <button type="button" onclick={() => dialog.close()}>Cancel</button>
    </div>
  </form>
</dialog>

<style>
button.main {
  align-self: start;
}

dialog {
  width: min(36rem, 92vw);
  border: 1px solid var(--edge);
  border-radius: 0.6rem;
  background: var(--page);
  color: inherit;
}

dialog::backdrop {
  background: #000a;
}

form {
  display: grid;
  gap: 0.8rem;
}

form > :global(label) {
  display: grid;
  gap: 0.25rem;
}
</style>
