<script lang="ts">
interface Props {
  text: string;
  /** For one of several that can be chosen. */
  isChosen?: boolean;
  isMain?: boolean;
  onPress(): void;
}

const { text, isChosen, isMain, onPress }: Props = $props();
</script>

<button type="button" class={{ inverted: isChosen || isMain }} aria-pressed={isChosen} onclick={onPress}>{text}</button>

<style>
button {
  padding: 0.45em 0.8em;
  border: 0;
  border-radius: 0.55em;
  background: var(--faint);
  color: inherit;
  font: inherit;
  font-size: 0.85em;
  letter-spacing: var(--tracking);
  text-transform: uppercase;
  cursor: pointer;
}

.inverted {
  background: var(--normal);
  color: var(--panel);
}

button:hover {
  filter: brightness(1.2);
}

button:focus-visible {
  outline: 0.12em solid var(--text);
  outline-offset: 0.12em;
}
</style>
