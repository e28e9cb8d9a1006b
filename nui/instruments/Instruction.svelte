<script lang="ts">
import type { Gauge, HudSetup, Warning } from '../../src-shared/hud';
import Icon from '../parts/Icon.svelte';

const { warning, level, setup }: { warning: Warning; level: Gauge['level']; setup: HudSetup } = $props();

const grave = $derived(warning === 'no_oxygen' || warning === 'too_deep' || level === 'urgent' || level === 'danger');
</script>

<div class={{ grave, below: setup.look.hudAnchor.startsWith('top') }} data-testid="instruction">
  <Icon name={warning} />
  <span>{setup.texts[`hud_${warning}`]}</span>
</div>

<style>
/* Outside the flow and away from the screen's edge, so the figures stay put when it appears. */
div {
  position: absolute;
  inset: auto 0 100%;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.45rem;
  margin: 0.5rem 0;
  padding: 0.35rem 0.8rem;
  border-radius: 0.7rem;
  background: var(--caution);
  box-shadow: 0 0 0 0.15rem var(--panel);
  color: var(--panel);
  font-size: 1.05rem;
  letter-spacing: var(--tracking);
  text-transform: uppercase;
}

.below {
  inset: 100% 0 auto;
}

.grave {
  background: var(--danger);
}
</style>
