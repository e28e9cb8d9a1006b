<script lang="ts">
import type { HudSetup } from '../../src-shared/hud';
import { depthUnit, formatDepth } from '../figures';
import Field from '../parts/Field.svelte';
import Figure from '../parts/Figure.svelte';
import Label from '../parts/Label.svelte';

const { depth, deep, setup }: { depth: number; deep: boolean; setup: HudSetup } = $props();
</script>

<div>
  <Field alert={deep ? 'caution' : null}>
    <Label text={setup.texts.hud_depth} />
    <Figure value={formatDepth(depth, setup)} unit={depthUnit(setup)} id="depth" />
  </Field>
</div>

<style>
div {
  --figure-size: 2.4rem;
  --unit-size: 1rem;
}
</style>
