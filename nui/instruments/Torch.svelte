<script lang="ts">
import type { Texts } from '../../src-shared/texts';
import Field from '../parts/Field.svelte';
import Label from '../parts/Label.svelte';

const { on, texts }: { on: boolean; texts: Texts } = $props();
</script>

<div data-testid="torch" data-on={on}>
  <Field alert={null}>
    <Label text={texts.hud_torch} />
    <svg class={{ on }} viewBox="0 0 38 23" aria-hidden="true">
      <path d="M2 8.5h13l6-3.5h3v13h-3l-6-3.5H2z" />
      {#if on}
        <path d="M29 11.5h7M29 7l6-3M29 16l6 3" />
      {/if}
    </svg>
  </Field>
</div>

<style>
div {
  text-align: end;
}

svg {
  width: 1.9rem;
  margin-inline-start: auto;
  fill: none;
  stroke: var(--muted);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.6;
  opacity: 0.7;
}

.on {
  fill: var(--normal);
  stroke: var(--normal);
  opacity: 1;
}
</style>
