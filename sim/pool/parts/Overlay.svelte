<!-- The pool's own look for what ox_lib and the game would put on the screen. -->
<script lang="ts">
import type { View } from '../view';

const { view }: { view: View } = $props();
</script>

<div class="overlay">
  <div class="corner">
    {#each view.notices as { type, text }}
      <div class="box notice" data-type={type} data-testid="notice" dir="auto">{text}</div>
    {/each}
    {#if view.menu}
      <div class="box menu" data-testid="menu" dir="auto">
        <b>{view.menu.title}</b>
        {#each view.menu.options as { title, description, progress }, index}
          <button type="button" onclick={() => view.player.screen.choose(index)}>
            <kbd>{index + 1}</kbd> {title}
            <small class="muted">{description}</small>
            <span class="meter" style:--share="{progress ?? 0}%"></span>
          </button>
        {/each}
        <button type="button" onclick={() => view.player.screen.closeMenu()}><kbd>Esc</kbd> Close</button>
      </div>
    {/if}
  </div>

  {#if view.bar}
    <div class="box bar" data-testid="progress">
      {view.bar.label}
      <span class="meter" style:--share="{view.bar.share * 100}%"></span>
      <small class="muted"><kbd>X</kbd> cancels</small>
    </div>
  {/if}
</div>

<style>
.overlay {
  font-size: max(12px, 2.3cqh);
  overflow-wrap: anywhere;
}

.overlay > * {
  position: absolute;
  z-index: 2;
}

.box {
  display: grid;
  gap: 0.4em;
  padding: 0.5em 0.9em;
  border-radius: 0.5em;
  background: #06121cdd;
}

.bar {
  bottom: 9cqh;
  left: 35cqw;
  width: 30cqw;
  text-align: center;
}

.corner {
  top: 2cqh;
  right: 2cqh;
  display: grid;
  gap: 0.4em;
  width: 28cqw;
  max-height: 96cqh;
  overflow-y: auto;
}

.notice {
  border-left: 0.3em solid var(--accent);
}

.notice[data-type="success"] {
  border-color: var(--good);
}

.notice[data-type="warning"] {
  border-color: var(--caution);
}

.notice[data-type="error"] {
  border-color: var(--danger);
}

.menu button {
  padding: 0.4em 0.6em;
  text-align: start;
}

.menu small {
  display: block;
  margin: 0.2em 0 0.3em;
}
</style>
