import { run, STEPS_PER_RUN } from './run';
import { generate, type Step } from './steps';
import type { Setup } from './table';

function startsOf(steps: Step[]): number[] {
  let seconds = 2;
  return steps.map(({ waitSeconds }) => {
    seconds += waitSeconds;
    return seconds - waitSeconds;
  });
}

/** Leaves out ever smaller runs of steps while the same rule still breaks. Returns the indices that are needed. */
export function shrink(setup: Setup): number[] {
  const { rule, atSeconds = 0 } = run(setup).violation ?? {};
  let kept = startsOf(generate(setup.seed, STEPS_PER_RUN)).flatMap((start, index) => (start <= atSeconds ? index : []));
  for (let size = kept.length >> 1; size >= 1; size >>= 1) {
    for (let end = kept.length; end > 0; end -= size) {
      const fewer = [...kept.slice(0, Math.max(0, end - size)), ...kept.slice(end)];
      if (run(setup, fewer).violation?.rule === rule) kept = fewer;
    }
  }
  return kept;
}

export function describeFailure(setup: Setup, kept: number[]): string {
  const { inventory, seed } = setup;
  const { rule, detail, atSeconds } = run(setup, kept).violation ?? {};
  const steps = generate(seed, STEPS_PER_RUN);
  const starts = startsOf(steps);
  const lines = kept.map((index) => {
    const { kind, seat, roll } = steps[index] as Step;
    return `  ${starts[index]?.toFixed(2).padStart(8)} s  p${seat} ${kind} (roll ${roll})`;
  });
  const replay = `npm run soak -- --inventory ${inventory} --seed ${seed} --only ${kept.join(',') || 'none'}`;
  return [`Seed ${seed} broke "${rule}" at ${atSeconds} s: ${detail}`, ...lines, `Replay: ${replay}`].join('\n');
}
