<script lang="ts">
import type { Pool } from '../pool';
import { formatClock, type View } from '../view';

const { pool, view }: { pool: Pool; view: View } = $props();

const lines = $derived(view.log);
let command: string = $state('');

function submit(event: SubmitEvent): void {
  event.preventDefault();
  pool.command(command.trim().replace(/\s+/g, ' '));
  command = '';
}

function showNewest(log: HTMLElement): void {
  if (lines.length > 0) log.scrollTop = log.scrollHeight;
}
</script>

<form onsubmit={submit}>
  <div role="log" aria-label="Server console" {@attach showNewest}>
    {#each lines as { id, atMs, level, text } (id)}
      <div data-level={level}><span class="muted">{formatClock(atMs)}</span> {text}</div>
    {/each}
  </div>
  <input
    aria-label="Server command"
    placeholder="Server console. Type a command, such as: divegear show {view.player.id}"
    bind:value={command}
  >
</form>

<style>
form {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.35rem;
}

[role="log"] {
  padding: 0.4rem 0.6rem;
  overflow-y: auto;
  border-radius: 0.4rem;
  background: #03080d;
  font: 0.85rem / 1.45 var(--mono);
  overflow-wrap: anywhere;
}

[data-level] {
  white-space: pre-wrap;
}

[data-level="warn"] {
  color: var(--caution);
}

[data-level="error"] {
  color: var(--danger);
}
</style>
