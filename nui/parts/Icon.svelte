<script lang="ts">
const PATHS = {
  bubbles: 'M4 15a5 5 0 1 0 10 0a5 5 0 1 0-10 0M14.5 6a3 3 0 1 0 6 0a3 3 0 1 0-6 0M19 15.5v.1M9 4.5v.1',
  warning: 'M12 3l10 17.5H2zM12 10v4M12 17.2v.1',
  no_oxygen: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M5.7 5.7l12.6 12.6',
  too_deep: 'M5 11l7-7l7 7M5 20l7-7l7 7',
  turn_around: 'M5 6v9a5.5 5.5 0 0 0 11 0V4M11 8.5l5-5l5 5',
  low_oxygen: 'M7 22V11a5 5 0 0 1 10 0v11zM12 6V2M9 2h6M7 18h10M7 20h10',
  shared: 'M2 12a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M9 12a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0',
  above: 'M12 21V4M5 11l7-7l7 7',
  below: 'M12 3v17M5 13l7 7l7-7',
  done: 'M4 13l5 5L20 7',
};

const { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" data-icon={name}><path d={PATHS[name]} /></svg>

<style>
svg {
  width: var(--icon-size, 1.2rem);
  height: var(--icon-size, 1.2rem);
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2.3;
}
</style>
