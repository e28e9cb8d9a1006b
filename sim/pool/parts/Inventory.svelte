<script lang="ts">
import type { Pool } from '../pool';
import type { View } from '../view';
import Language from './Language.svelte';

const { pool, view }: { pool: Pool; view: View } = $props();

const job = $derived(view.job);
const isOnDuty = $derived(view.isOnDuty);

function use(slot: number): void {
  view.player.use(view.player.inventory.slots.get(slot));
}

/** These fields let go of the focus, so that the keys swim again. */
function add({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
  pool.give(select.value);
  select.value = '';
  select.blur();
}

function setJob({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
  const [name, grade] = input.value.trim().toLowerCase().split(/\s+/);
  view.player.inventory.groups = name ? { [name]: Number(grade) || 0 } : {};
  input.blur();
}

function setDuty({ currentTarget: box }: { currentTarget: HTMLInputElement }): void {
  view.player.inventory.onDuty = box.checked;
  box.blur();
}
</script>

<div class="inventory">
  {#each view.slots as slot, index}
    <div class="slot" data-testid="slot">
      {#if slot}
        <button type="button" class={['item', { worn: slot.worn }]} title={slot.label} onclick={() => use(index + 1)}>
          {#if slot.icon}
            <img src={slot.icon} alt="">
          {:else}
            <b>{slot.count}</b>
          {/if}
          <span class="label">{slot.label}</span>
          <span
            class="meter"
            style:visibility={slot.durability === null ? 'hidden' : null}
            style:--share="{slot.durability}%"
            style:--fill="var(--{Number(slot.durability) < 25 ? 'danger' : 'good'})"
          ></span>
        </button>
        <button
          type="button"
          class="drop"
          title="Drop"
          aria-label="Drop slot {index + 1}"
          onclick={() => view.player.inventory.slots.delete(index + 1)}
        >
          ×
        </button>
      {/if}
      <kbd>{index + 1}</kbd>
    </div>
  {/each}
  <div class="extras">
    <select aria-label="Add an item" onchange={add}>
      <option value="">Add an item…</option>
      {#each view.supplies as { name, label } (name)}
        <option value={name}>{label}</option>
      {/each}
    </select>
    <input aria-label="Job and grade" placeholder="Your job, as: police 2" value={job} onchange={setJob}>
    <label class="row">
      <input type="checkbox" checked={isOnDuty} onchange={setDuty}>
      On duty
    </label>
    <Language {pool} {view} />
  </div>
</div>

<style>
.inventory {
  display: grid;
  grid-template: minmax(4.8rem, auto) / repeat(9, minmax(0, 1fr));
  gap: 0.35rem;
}

.slot {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  border: 1px dashed var(--edge);
  border-radius: 0.4rem;
}

.item {
  display: grid;
  grid-template: 2.7rem 1fr auto / minmax(0, 1fr);
  gap: 0.1rem;
  margin: -1px;
  padding: 0.2rem 0.1rem 0.3rem;
}

.meter {
  margin: 0 0.15rem;
}

.worn {
  border-color: var(--accent);
  background: #12344a;
}

img {
  height: 100%;
  margin: auto;
}

b {
  margin: auto;
  color: var(--good);
  font-size: 1.3rem;
}

/* It wraps, and the row grows with it. */
.label {
  align-self: center;
  font-size: 0.8rem;
  line-height: 1.1;
  overflow-wrap: anywhere;
}

kbd {
  position: absolute;
  top: 0.2rem;
  left: 0.2rem;
  pointer-events: none;
}

.drop {
  position: absolute;
  top: 0;
  right: 0;
  padding: 0 0.35rem;
  border-color: transparent;
  background: none;
  color: var(--muted);
}

.extras {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto minmax(0, 1fr);
  gap: 0.35rem;
}
</style>
