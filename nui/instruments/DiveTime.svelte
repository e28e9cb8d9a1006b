<script lang="ts">
import { formatTime, type Texts } from '../../src-shared/texts';
import Field from '../parts/Field.svelte';
import Figure from '../parts/Figure.svelte';
import Label from '../parts/Label.svelte';

const { seconds, texts }: { seconds: number; texts: Texts } = $props();
</script>

<Field alert={null}>
  <Label text={texts.hud_dive_time} />
  <Figure value={formatTime(seconds)} id="dive-time" />
</Field>
