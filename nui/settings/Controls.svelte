<script lang="ts">
import type { Choice, HudSetup } from '../../src-shared/hud';
import { LEAST_SCALE, MOST_SCALE } from '../../src-shared/hud-scale';
import Icon from '../parts/Icon.svelte';
import Label from '../parts/Label.svelte';
import Panel from '../parts/Panel.svelte';
import Button from './Button.svelte';
import Slider from './Slider.svelte';

interface Props {
  setup: HudSetup;
  onChange(change: Choice): void;
  onRest(): void;
  onPlay(): void;
  onReset(): void;
  onClose(): void;
}

const { setup, onChange, onRest, onPlay, onReset, onClose }: Props = $props();

const UNITS = ['metric', 'imperial'] as const;
const { look, texts } = $derived(setup);

function chooseUnits(hudUnits: (typeof UNITS)[number]): void {
  onChange({ hudUnits });
  onRest();
}

function tryVolume(): void {
  onRest();
  onPlay();
}
</script>

<Panel>
  <div class="controls">
    <h1><Icon name="bubbles" /><span>{texts.panel_title}</span></h1>
    <p>{texts.panel_move}</p>
    <hr>
    <Slider
      label={texts.panel_size}
      value={look.hudScale}
      least={LEAST_SCALE}
      most={MOST_SCALE}
      onSlide={(hudScale) => onChange({ hudScale })}
      {onRest}
    />
    <div class="pair">
      <div class="wide"><Label text={texts.panel_units} /></div>
      {#each UNITS as units (units)}
        <Button text={texts[`panel_${units}`]} isChosen={look.hudUnits === units} onPress={() => chooseUnits(units)} />
      {/each}
    </div>
    <div class="volume">
      <Slider
        label={texts.panel_volume}
        value={look.hudVolume}
        least={0}
        most={1}
        onSlide={(hudVolume) => onChange({ hudVolume })}
        onRest={tryVolume}
      />
      <Button text={texts.panel_play} onPress={onPlay} />
    </div>
    <hr>
    <div class="ends">
      <Button text={texts.panel_reset} onPress={onReset} />
      <Button text={texts.panel_done} isMain onPress={onClose} />
    </div>
  </div>
</Panel>

<style>
.controls {
  display: grid;
  gap: 0.75em;
  width: 18em;
  padding: 0.3em 0.4em 0.4em;
}

h1 {
  --icon-size: 1.2em;
  display: flex;
  align-items: center;
  gap: 0.4em;
  margin: 0;
  color: var(--normal);
  font: inherit;
  letter-spacing: var(--tracking);
  text-transform: uppercase;
}

p {
  margin: -0.3em 0 0;
  color: var(--muted);
  font-size: 0.85em;
  line-height: 1.3;
}

hr {
  width: 100%;
  height: 1px;
  margin: 0;
  border: 0;
  background: var(--faint);
}

.pair {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.35em 0.5em;
}

.wide {
  grid-column: 1 / -1;
}

.volume {
  display: flex;
  align-items: end;
  gap: 0.9em;
}

.ends {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.5em;
}
</style>
