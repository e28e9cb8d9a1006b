<script lang="ts">
const { text, what }: { text: string; what: string } = $props();

let copied: string | null = $state(null);
let isRefused: boolean = $state(false);

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    copied = text;
  } catch {
    isRefused = true;
  }
}
</script>

<button type="button" aria-label="Copy {what}" onclick={copy}>{copied === text ? 'Copied' : 'Copy'}</button>
{#if isRefused}
  <span class="warning" role="alert"
    >The browser does not let the page copy. Click into the text, and press Ctrl+A and Ctrl+C.</span
  >
{/if}
