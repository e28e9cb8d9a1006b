<script lang="ts">
import type { Settings } from '../../src-shared/settings';
import type { Draft } from '../draft.svelte';
import { toNumber, toPosition } from '../file/typed';
import Asking from './Asking.svelte';
import Field from './Field.svelte';
import { STATION_FIELDS } from './fields';

const { draft, settings }: { draft: Draft; settings: Settings } = $props();

let position: string = $state('');
let price: string = $state('10');
let added: number | null = $state(null);

const stations = $derived(settings.refillStations);

function add(): string | null {
  const index = stations.length;
  const refusal = draft.attempt(() => {
    const pricePerMinute = toNumber(price || '0');
    const station = { position: toPosition(position), ...(pricePerMinute === 0 ? {} : { pricePerMinute }), blip: {} };
    return [[['refillStations', index], station]];
  });
  if (refusal) return refusal;
  added = index;
  position = '';
  return null;
}

function remove(index: number): void {
  added = null;
  draft.remove([['refillStations', index]]);
}
</script>

<p class="muted">A station refills tanks for money. Players use it through ox_target or qb-target.</p>
{#if draft.answers?.inventory === 'none'}
  <p class="warning">Without an inventory a tank fills by itself out of the water, so stations do nothing.</p>
{/if}
<!-- Removing one renumbers the others, which must not inherit what was typed into their fields. -->
{#each stations as station, index (`${index} of ${stations.length}`)}
  <details class="card" open={index === added} data-testid="station-{index + 1}">
    <summary>
      <b>Station {index + 1}</b>
      <span class="muted">at {station.position.map(Math.round).join(', ')}:</span>
      {station.pricePerMinute > 0 ? `$${Math.ceil(5 * station.pricePerMinute)} for 5 minutes of oxygen` : 'free'}
    </summary>
    {#each STATION_FIELDS as field (field.title)}
      <Field
        {draft}
        {field}
        outer={['refillStations', index]}
        place="Station {index + 1}"
        usual={field.kind === 'flag' ? false : field.fallback}
      />
    {/each}
    <button type="button" onclick={() => remove(index)}>Remove station {index + 1}</button>
  </details>
{/each}

<Asking title="Add a station" {add}>
  <label>
    <b>Position</b>
    <span class="muted"
      >Stand there in the game, use "Copy Coords" in txAdmin or your admin menu, and paste it here.</span
    >
    <input placeholder="vec4(-794.5, -1510.8, 1.6, 90)" spellcheck="false" bind:value={position}>
  </label>
  <label>
    <b>Price per minute ($)</b>
    <span class="muted">For each minute of missing oxygen. At 10, five minutes cost $50. 0 is free.</span>
    <input bind:value={price}>
  </label>
</Asking>
