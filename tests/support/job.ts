import { startOnClient, startOnServer } from './example-resource';

const JOB = 'divegear_job';

export const startJob = (world, edit) => startOnServer(world, JOB, edit);

/** Runs the job's client for this player. `seen` is what they see of it. */
export async function joinJob(player, edit) {
  const { world } = player;
  const seen = await startOnClient(player, JOB, edit);

  /** Goes there, reads the prompt, presses E and returns the last thing that they were told. */
  function pressAt(position) {
    player.body.teleport(position);
    world.run(2.5);
    seen.isPressing = true;
    world.run(0.5);
    seen.isPressing = false;
    return seen.feed.at(-1);
  }

  return Object.assign(player, { seen, pressAt });
}
