<script lang="ts">
const { value, unit, id }: { value: string | number; unit?: string; id?: string } = $props();
</script>

<div>
  <span class="value" dir="ltr" data-testid={id}>{value}</span>
  {#if unit}
    <span class="unit">{unit}</span>
  {/if}
</div>

<style>
div {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 0.2rem;
}

.value {
  font-family: var(--font);
  font-size: var(--figure-size, 1.15rem);
  line-height: 1;
  white-space: nowrap;
}

.unit {
  color: var(--label, var(--muted));
  font-size: var(--unit-size, 0.75rem);
}
</style>
