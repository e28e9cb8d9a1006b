<script lang="ts">
import type { ResourceFolder } from '../../sim/host';
import { itemNamesOf } from '../../src-server/rules/items';
import { DEFAULT_TANKS } from '../../src-shared/schema/defaults';
import type { Settings } from '../../src-shared/settings';
import type { Draft } from '../draft.svelte';
import { labelFor, nameFor } from '../handover/items';
import { NEW_TANKS, type NewTank } from '../presets';
import Asking from './Asking.svelte';
import Tank from './Tank.svelte';

const { draft, settings, folder }: { draft: Draft; settings: Settings; folder: ResourceFolder } = $props();

const KINDS: NewTank[] = Object.values(NEW_TANKS);

let chosen: number = $state(0);
let typed: string = $state('');
let added: string | null = $state(null);

const kind = $derived(KINDS[chosen] as NewTank);
const label = $derived(typed.trim() || kind.label);
const name = $derived(nameFor(label) || freeName(1));
const removed = $derived(Object.keys(DEFAULT_TANKS).filter((other) => !Object.hasOwn(settings.tanks, other)));

function freeName(number: number): string {
  const numbered = `diving_tank_${number}`;
  return Object.hasOwn(settings.tanks, numbered) ? freeName(number + 1) : numbered;
}

function add(): string | null {
  if (!label) return 'Give it a name.';
  if (name !== settings.gearItem && itemNamesOf(settings).includes(name))
    return `There is a ${name} already. Choose another name.`;
  if (Object.hasOwn(settings.tanks, name)) return 'The gear is a tank already. Choose another name.';
  const [newName, newLabel] = [name, label];
  const refusal = draft.change([['tanks', newName], kind.settings(draft.police)]);
  if (refusal) return refusal;
  if (newLabel !== newName) draft.labels.set(newName, newLabel);
  else if (newName.includes('_') || draft.answers?.before === 'another') draft.ownedItems.add(newName);
  added = newName;
  typed = '';
  chosen = 0;
  return null;
}
</script>

<p class="muted">These hold the oxygen. Click one to change it.</p>
{#each Object.keys(settings.tanks) as tank (tank)}
  <Tank {draft} {settings} {folder} name={tank} isNew={tank === added} />
{/each}

<div class="row">
  <Asking title="Add a tank" {add}>
    <fieldset>
      <legend>What kind? You can change all of it afterwards.</legend>
      {#each KINDS as { words }, index (words)}
        <label><input type="radio" name="kind" value={index} bind:group={chosen}> {words}</label>
      {/each}
    </fieldset>
    <label>
      <b>Name that players see</b>
      <input maxlength="80" placeholder={kind.label || 'Rescue Tank'} bind:value={typed}>
    </label>
    <p class="muted">
      {label ? `Its item will be called ${name}.` : ''}
      For an item that your players own already, type its item name.
    </p>
  </Asking>
  {#each removed as tank (tank)}
    <button type="button" onclick={() => draft.change([['tanks', tank]])}>Bring back {labelFor(tank, folder)}</button>
  {/each}
</div>
