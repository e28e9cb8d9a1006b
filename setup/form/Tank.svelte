<script lang="ts">
import type { ResourceFolder } from '../../sim/host';
import { valueAt } from '../../src-server/settings/document';
import { drainAt } from '../../src-shared/oxygen';
import { DEFAULT_TANKS } from '../../src-shared/schema/defaults';
import { rulesOf, type Settings } from '../../src-shared/settings';
import { formatTime } from '../../src-shared/texts';
import type { Draft } from '../draft.svelte';
import { labelOf } from '../trial';
import { openIf, teamInWords } from './cards';
import Field from './Field.svelte';
import { type Field as FieldOfTank, TANK_FIELDS } from './fields';

interface Props {
  draft: Draft;
  settings: Settings;
  folder: ResourceFolder;
  name: string;
  isNew: boolean;
}

const DEPTHS_METERS = [0, 15, 30, 60];
/** Oxygen and the team. */
const FIRST_FIELDS = 3;

const { draft, settings, folder, name, isNew }: Props = $props();

const outer = $derived(['tanks', name]);
const label = $derived(labelOf(name, draft, folder));
const isBuiltIn = $derived(Object.hasOwn(DEFAULT_TANKS, name));
const isPasted = $derived(draft.knownItems.includes(name));
const hasLabel = $derived(
  !isPasted && name !== 'diving_gear' && ['ox_inventory', 'qb-inventory'].includes(draft.answers?.inventory ?? ''),
);
const kind = $derived(settings.tanks[name]);

function timeAt(depthMeters: number): string {
  return formatTime(Math.round((kind?.capacity ?? 0) / drainAt(depthMeters, 1, rulesOf(settings, name))));
}

function usualOf({ path, kind }: FieldOfTank): unknown {
  if (path[0] === 'capacity') return isBuiltIn ? DEFAULT_TANKS[name]?.capacity : undefined;
  if (path[0] === 'includesGear') return [false, name].includes(settings.gearItem);
  return valueAt(settings, path) ?? (kind === 'flag' ? false : undefined);
}
</script>

<details class="card" {@attach (card) => openIf(isNew, card)} data-testid="tank-{name}">
  <summary>
    <b>{label}</b>
    <span class="muted">{name}{kind?.groups ? `, only for ${teamInWords(kind.groups, kind.onDuty)}` : ''}</span>
    <span class="times" data-testid="times">
      {#each DEPTHS_METERS as meters (meters)}
        <span>{timeAt(meters)} <span class="muted">{meters ? `at ${meters} m` : 'at the surface'}</span></span>
      {/each}
    </span>
  </summary>
  {#if name === settings.gearItem}
    <p class="muted">The gear holds oxygen of its own, so players who own only the gear can still dive.</p>
  {/if}
  {#each TANK_FIELDS.slice(0, FIRST_FIELDS) as field (field.title)}
    <Field {draft} {field} {outer} place={label} usual={usualOf(field)} />
  {/each}
  <details>
    <summary>More about this tank</summary>
    {#if hasLabel}
      <label class="row">
        <b>Name that players see</b>
        <input
          maxlength="80"
          value={label}
          onchange={({ currentTarget }) => draft.labels.set(name, currentTarget.value.trim())}
        >
      </label>
    {/if}
    {#each TANK_FIELDS.slice(FIRST_FIELDS) as field (field.title)}
      <Field {draft} {field} {outer} place={label} usual={usualOf(field)} />
    {/each}
  </details>
  <button
    type="button"
    disabled={Object.keys(settings.tanks).length === 1}
    onclick={() => draft.remove(isBuiltIn ? [outer, false] : [outer])}
  >
    Remove {label}
  </button>
</details>

<style>
.times {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1.1rem;
  margin-left: 1rem;
}

label {
  justify-content: space-between;
  padding: 0.4rem 0 0.4rem 0.7rem;
}

input {
  width: 15.5rem;
}
</style>
