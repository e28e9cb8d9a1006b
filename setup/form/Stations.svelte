<script lang="ts">
import type { ResourceFolder } from '../../sim/host';
import { refillPrice } from '../../src-server/rules/tank';
import type { Settings, Station } from '../../src-shared/settings';
import type { Draft } from '../draft.svelte';
import { toNumber, toPosition } from '../file/typed';
import { labelOf } from '../trial';
import Asking from './Asking.svelte';
import { openIf, teamInWords } from './cards';
import Field from './Field.svelte';
import { STATION_FIELDS } from './fields';

const { draft, settings, folder }: { draft: Draft; settings: Settings; folder: ResourceFolder } = $props();

let position: string = $state('');
let price: string = $state('10');
let added: number | null = $state(null);

const stations = $derived(settings.refillStations);
const preview = $derived(/^\d+$/.test(price) ? `That is ${priceInWords(Number(price))}.` : '');

function priceInWords(pricePerMinute: number): string {
  const [name, kind] = Object.entries(settings.tanks)[0] ?? [];
  if (!name || !kind || pricePerMinute === 0) return 'free';
  return `$${refillPrice({ kind, oxygen: 0 }, pricePerMinute)} for an empty ${labelOf(name, draft, folder)}`;
}

function inWords({ pricePerMinute, groups, freeFor, onDuty }: Station): string {
  const only = groups ? `, only for ${teamInWords(groups, onDuty)}` : '';
  return priceInWords(pricePerMinute) + only + (freeFor ? `, free for ${teamInWords(freeFor, onDuty)}` : '');
}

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
  <details class="card" {@attach (card) => openIf(index === added, card)} data-testid="station-{index + 1}">
    <summary>
      <b>Station {index + 1}</b>
      <span class="muted">at {station.position.map(Math.round).join(', ')}:</span>
      {inWords(station)}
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
    <span class="muted">For each minute of missing oxygen. 0 is free.</span>
    <input bind:value={price}>
    <span>{preview}&nbsp;</span>
  </label>
</Asking>
