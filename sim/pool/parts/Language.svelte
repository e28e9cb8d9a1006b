<script lang="ts">
import type { Pool } from '../pool';
import type { View } from '../view';

const { pool, view }: { pool: Pool; view: View } = $props();

const languages = $derived(view.languages);
const language = $derived(view.language);

/** In that language. An owner's `texts` can have any key, so it may not be one. */
function nameOf(code: string): string {
  try {
    return `${code}: ${new Intl.DisplayNames(code, { type: 'language' }).of(code)}`;
  } catch {
    return code;
  }
}

function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
  pool.setLanguage(select.value);
  select.blur();
}
</script>

<select
  aria-label="Language"
  title="Only here. On your server, server.cfg sets the language."
  value={language}
  onchange={choose}
>
  {#each languages as code (code)}
    <option value={code}>{nameOf(code)}</option>
  {/each}
</select>
