<script lang="ts">
import { withFlag } from '../config-text';
import type { Pool } from '../pool';
import type { View } from '../view';

let { pool, view, draft = $bindable() }: { pool: Pool; view: View; draft: string } = $props();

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

/** The draft gets the same change, but is not applied: it may be half written. */
function switchWetsuit(): void {
  const isOn = !pool.wetsuit;
  const changed = withFlag(pool.configText, 'wetsuit', isOn);
  if (changed === null) {
    pool.refuse('config.jsonc has a wetsuit of your own, or a mistake. Change it in the config.jsonc tab.');
    return;
  }
  draft = withFlag(draft, 'wetsuit', isOn) ?? draft;
  pool.applyConfig(changed);
}
</script>

<select aria-label="Language" value={language} onchange={choose}>
  {#each languages as code (code)}
    <option value={code}>{nameOf(code)}</option>
  {/each}
</select>
<button
  type="button"
  title="Switches the wetsuit setting, and restarts the resource."
  aria-pressed={view.wetsuit}
  onclick={switchWetsuit}
>
  Wetsuit
</button>

<style>
select {
  flex: 1;
  width: 0;
}
</style>
