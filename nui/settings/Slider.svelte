<script lang="ts">
import Label from '../parts/Label.svelte';

interface Props {
  label: string;
  /** Shown in percent, like `least` and `most`. */
  value: number;
  least: number;
  most: number;
  onSlide(value: number): void;
  onRest(): void;
}

const { label, value, least, most, onSlide, onRest }: Props = $props();
</script>

<label>
  <Label text={label} />
  <span class="percent" dir="ltr">{Math.round(100 * value)}%</span>
  <input
    type="range"
    aria-label={label}
    min={least}
    max={most}
    step="0.05"
    {value}
    oninput={({ currentTarget }) => onSlide(currentTarget.valueAsNumber)}
    onchange={onRest}
  >
</label>

<style>
label {
  display: grid;
  flex: 1;
  grid-template-columns: 1fr auto;
  align-items: baseline;
  gap: 0.2em 0.5em;
}

.percent {
  white-space: nowrap;
}

input {
  grid-column: 1 / -1;
  width: 100%;
  height: 1.3em;
  margin: 0;
  border-radius: 0.4em;
  background: none;
  font: inherit;
  cursor: pointer;
  appearance: none;
}

input::-webkit-slider-runnable-track {
  height: 0.3em;
  border-radius: 0.15em;
  background: var(--muted);
}

input::-webkit-slider-thumb {
  width: 1.1em;
  height: 1.1em;
  margin-top: -0.4em;
  border: 0.15em solid var(--panel);
  border-radius: 50%;
  background: var(--normal);
  appearance: none;
}

input:focus-visible {
  outline: 0.1em solid var(--text);
  outline-offset: 0.1em;
}
</style>
