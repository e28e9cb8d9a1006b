<script lang="ts">
import { MOST_CHARACTERS } from '../../src-server/settings/document';
import type { Opened } from '../draft.svelte';

/** No letter takes more in UTF-8. */
const MOST_BYTES = 3 * MOST_CHARACTERS;

const { notices, begin }: { notices: string; begin(opened: Opened | null): void } = $props();

let picker: HTMLInputElement;
let refusal: string | null = $state(null);

async function open(file: File | undefined): Promise<void> {
  if (!file) return;
  const text = file.size > MOST_BYTES ? null : await file.text().catch(() => undefined);
  picker.value = '';
  if (text === undefined) refusal = `${file.name} cannot be read. Choose the file config.jsonc itself.`;
  else if (text === null || text.length > MOST_CHARACTERS)
    refusal = `${file.name} is longer than ${MOST_CHARACTERS} characters, which is the most that settings can have.`;
  else if (/^config\.(example|schema)\./.test(file.name))
    refusal = `${file.name} comes with the zip, and has none of your settings. Open config.jsonc, or start anew.`;
  else begin({ name: file.name, text });
}

function drop(event: DragEvent): void {
  event.preventDefault();
  void open(event.dataTransfer?.files[0]);
}
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={drop} />

<main>
  <h1>Set up d4rk_divegear</h1>
  <p class="lead">
    Choose your tanks, stations and rules, and try them in a simulated dive. The page then gives you the settings file,
    and all that you must paste into your FiveM server.
  </p>

  <div class="choices">
    <button type="button" onclick={() => begin(null)}>
      <b>Start anew</b>
      <span class="muted">For a first install, or if you have no config.jsonc yet.</span>
    </button>
    <button type="button" onclick={() => picker.click()}>
      <b>Open your config.jsonc</b>
      <span class="muted"
        >If you have set it up before. The file is in the server's folder d4rk_divegear. Your settings and comments are
        kept.</span
      >
    </button>
  </div>
  <input type="file" hidden bind:this={picker} onchange={() => open(picker.files?.[0])}>
  {#if refusal}
    <p class="error" role="alert">{refusal}</p>
  {/if}

  <p class="muted">This page works offline. It sends nothing anywhere, and changes no file by itself.</p>
  <details class="muted">
    <summary>Licences</summary>
    <pre>{notices}</pre>
  </details>
</main>

<style>
main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.4rem;
  max-width: 56rem;
  margin: 0 auto;
  padding: 18vh 1.5rem 2rem;
  font-size: 1.15rem;
}

h1 {
  margin: 0;
  font-size: 2.6rem;
}

.lead {
  font-size: 1.4rem;
}

.choices {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
  gap: 1rem;
}

.choices button {
  display: grid;
  align-content: start;
  gap: 0.4rem;
  padding: 1.3rem;
  text-align: start;
}

b {
  color: var(--accent);
  font-size: 1.5rem;
}
</style>
