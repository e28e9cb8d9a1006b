<script lang="ts">
import type { Gauge, HudSetup, Warning } from '../../src-shared/hud';
import Icon from '../parts/Icon.svelte';

const { warning, level, setup }: { warning: Warning; level: Gauge['level']; setup: HudSetup } = $props();

const grave = $derived(warning === 'no_oxygen' || warning === 'too_deep' || level === 'urgent' || level === 'danger');
</script>

<div class={{ grave }} data-testid="instruction">
  <Icon name={warning} />
  <span>{setup.texts[`hud_${warning}`]}</span>
</div>

<style>
div {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.45rem;
  padding: 0.35rem 0.8rem;
  border-radius: 0.7rem;
  background: var(--caution);
  box-shadow: 0 0 0 0.15rem var(--panel);
  color: var(--panel);
  font-size: 1.05rem;
  letter-spacing: var(--tracking);
  text-transform: uppercase;
}

.grave {
  background: var(--danger);
}
</style>
