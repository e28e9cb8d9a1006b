<script lang="ts">
const { text }: { text: string } = $props();
</script>

<div>{text}</div>

<style>
div {
  color: var(--label, var(--muted));
  font-size: 0.7em;
  letter-spacing: var(--tracking);
  text-transform: uppercase;
}
</style>
