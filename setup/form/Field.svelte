<script lang="ts">
import { type Path, valueAt } from '../../src-server/settings/document';
import type { Draft } from '../draft.svelte';
import { isSame } from '../file/changes';
import Self from './Field.svelte';
import { type Field, read, shown } from './fields';
import Jobs from './Jobs.svelte';

interface Props {
  draft: Draft;
  field: Field;
  /** The tank or station that it belongs to, and its name. */
  outer?: Path;
  place: string;
  /** What holds while the file does not say. */
  usual?: unknown;
}

const { draft, field, outer = [], place, usual = field.fallback }: Props = $props();

const id = $props.id();
const path = $derived([...outer, ...field.path]);
const value = $derived(valueAt(draft.typed, path) ?? usual);
const refusal = $derived(draft.refusals.get(path.join('.')));
const warnings = $derived(draft.parsed.findings.filter((finding) => isSame(finding.path, path)));
const chosen = $derived(field.options.findIndex(([option]) => isSame(option, value)));
const control = $derived({ id, 'aria-describedby': `${id}-about`, 'aria-invalid': refusal !== undefined });

function enter(typed: string, toValue: () => unknown): void {
  // A general setting whose default depends on the server is always written.
  const isOptional = outer.length > 0 || field.fallback !== undefined;
  draft.enter(path, `${place}: ${field.title}`, typed, () => {
    const entered = toValue();
    return isOptional && isSame(entered, usual) ? undefined : entered;
  });
}

function type({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
  const typed = input.value;
  enter(typed, () => read(field, typed));
  input.value = refusal?.typed ?? shown(value);
}

function inWords(some: unknown): string {
  if (field.kind === 'flag') return some ? 'yes' : 'no';
  if (field.kind !== 'choice') return shown(some);
  return field.options.find(([option]) => isSame(option, some))?.[1] ?? 'your own';
}
</script>

<div class={['field', field.kind, { changed: !isSame(value, usual) }]}>
  <div>
    <label for={id}>{field.title}</label>
    <small id="{id}-about" class="muted">
      {field.description}
      {#if field.empty !== undefined}
        Leave it empty for none.
      {/if}
      {#if usual !== undefined}
        <span class="usual">Default: {inWords(usual)}</span>
      {/if}
    </small>
  </div>

  {#if field.kind === 'flag'}
    <input
      {...control}
      type="checkbox"
      checked={value === true}
      onchange={({ currentTarget }) => enter('', () => currentTarget.checked)}
    >
  {:else if field.kind === 'part'}
    <input
      {...control}
      type="checkbox"
      checked={value !== undefined}
      onchange={({ currentTarget }) => enter('', () => (currentTarget.checked ? {} : undefined))}
    >
  {:else if field.kind === 'choice' && chosen === -1}
    <span class="muted">Your own: see the Text tab.</span>
  {:else if field.kind === 'choice'}
    <select
      {...control}
      value={chosen}
      onchange={({ currentTarget }) => enter('', () => field.options[currentTarget.selectedIndex]?.[0])}
    >
      {#each field.options as [, words], index (words)}
        <option value={index}>{words}</option>
      {/each}
    </select>
  {:else if field.kind === 'jobs'}
    <Jobs {id} title={field.title} jobs={value} police={draft.police} {enter} />
  {:else}
    <input
      {...control}
      type={field.kind === 'colour' ? 'color' : 'text'}
      spellcheck="false"
      value={refusal?.typed ?? shown(value)}
      onchange={type}
    >
  {/if}

  {#if refusal}
    <p class="error" role="alert">Not taken. {refusal.says}</p>
  {/if}
  {#each warnings as { says } (says)}
    <p class="warning" role="status">It {says}</p>
  {/each}
</div>

{#if value !== undefined}
  {#each field.inner as inner (inner.title)}
    <Self {draft} field={inner} {outer} {place} />
  {/each}
{/if}

<style>
.field {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 15.5rem;
  align-items: center;
  gap: 0.2rem 0.8rem;
  padding: 0.4rem 0 0.4rem 0.5rem;
  border-left: 0.2rem solid transparent;
}

.changed {
  border-color: var(--accent);
}

label {
  font-weight: 600;
}

small {
  display: block;
  font-size: 0.93rem;
}

.usual {
  display: inline-block;
  color: var(--text);
}

input[type="checkbox"] {
  justify-self: start;
}

input[type="color"] {
  width: 4rem;
  height: 2rem;
  padding: 0.15rem;
}

p {
  grid-column: 1 / -1;
  margin: 0;
}
</style>
