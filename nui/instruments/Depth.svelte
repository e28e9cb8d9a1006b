<script lang="ts">
import type { HudSetup } from '../../src-shared/hud';
import { depthUnit, formatDepth } from '../figures';
import Field from '../parts/Field.svelte';
import Figure from '../parts/Figure.svelte';
import Label from '../parts/Label.svelte';

interface Props {
  depth: number;
  deep: boolean;
  limit: number | null;
  setup: HudSetup;
}

const { depth, deep, limit, setup }: Props = $props();
</script>

<div class="depth">
  <Field alert={deep ? 'caution' : null}>
    <div class="labels">
      <Label text={setup.texts.hud_depth} />
      {#if limit !== null}
        <div class="limit" data-testid="limit"><Label text="{setup.texts.hud_depth_limit} {limit}" /></div>
      {/if}
    </div>
    <Figure value={formatDepth(depth, setup)} unit={depthUnit(setup)} id="depth" />
  </Field>
</div>

<style>
.depth {
  --figure-size: 2.4rem;
  --unit-size: 1rem;
}

.labels {
  display: flex;
  justify-content: space-between;
  gap: 0.4rem;
}

.limit {
  --label: var(--accent, var(--caution));
  text-align: end;
}
</style>
