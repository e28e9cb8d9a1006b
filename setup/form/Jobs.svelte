<!-- One row for each job, and an empty one. So there is no button that could be forgotten. -->
<script lang="ts">
import { toNumber } from '../file/typed';

interface Props {
  id: string;
  title: string;
  jobs: unknown;
  /** What stands for the police on the owner's framework. */
  police: string;
  enter(typed: string, toValue: () => unknown): void;
}

const { id, title, jobs, police, enter }: Props = $props();

const rows = $derived([...Object.entries(jobs ?? {}), ['', 0]]);

function change({ currentTarget: list }: { currentTarget: HTMLElement }): void {
  const inputs = [...list.querySelectorAll('input')].map((input) => input.value.trim());
  const typed = rows.map((_row, index) => inputs.slice(2 * index, 2 * index + 2));
  const named = typed.filter(([job]) => job);
  enter('', () => {
    const entries = named.map(([job, grade]) => [job, toNumber(grade || '0')]);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  });
}
</script>

<div class="jobs" onchange={change}>
  {#each rows as [job, grade], index (index)}
    <input
      id={index === 0 ? id : undefined}
      aria-label="{title}: job {index + 1}"
      placeholder={index === 0 ? `A job, as: ${police}` : 'Another job'}
      spellcheck="false"
      value={job}
    >
    <label class="muted">grade <input aria-label="{title}: lowest grade {index + 1}" value={grade}></label>
  {/each}
  {#if police === 'leo' && rows.some(([job]) => /^(leo|police)$/i.test(String(job)))}
    <small class="muted">leo stands for every police job, and police for that one alone.</small>
  {/if}
</div>

<style>
.jobs {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.25rem 0.4rem;
}

label input {
  width: 3rem;
}

small {
  grid-column: 1 / -1;
  font-size: 0.93rem;
}
</style>
