import { elapsedMs } from '../rules/time';
import { now, wait } from './time';

const DEADLINE_MS = 10_000;

export function isInGame(model: string): boolean {
  return IsModelInCdimage(model) && IsModelValid(model);
}

/** Loads a model once, and lets go of it again. */
export async function loadsWithin(model: string, deadlineMs: number): Promise<boolean> {
  const startMs = now();
  RequestModel(model);
  while (!HasModelLoaded(model) && elapsedMs(startMs, now()) < deadlineMs) await wait(50);
  const isLoaded = Boolean(HasModelLoaded(model));
  SetModelAsNoLongerNeeded(model);
  return isLoaded;
}

/** Keeps the props' models loaded while any diver is about. */
export class Models {
  private readonly requestedAtMs = new Map<string, number>();
  private readonly checked = new Set<string>();

  /** `loading` is worth another look in a moment. `unavailable` is not, though a slow model may still come. */
  load(model: string): 'ready' | 'loading' | 'unavailable' {
    if (!this.requestedAtMs.has(model)) {
      if (!isInGame(model)) return this.giveUp(model, 'is not in the game');
      this.requestedAtMs.set(model, now());
    }
    // Asked for every time, because the streamer can drop a model that no prop uses.
    RequestModel(model);
    if (HasModelLoaded(model)) return 'ready';
    const waitedMs = elapsedMs(this.requestedAtMs.get(model) ?? 0, now());
    return waitedMs < DEADLINE_MS ? 'loading' : this.giveUp(model, 'does not load');
  }

  release(): void {
    for (const model of this.requestedAtMs.keys()) SetModelAsNoLongerNeeded(model);
    this.requestedAtMs.clear();
  }

  private giveUp(model: string, why: string): 'unavailable' {
    if (!this.checked.has(model)) console.warn(`The model ${model} ${why}, so that prop is left out.`);
    this.checked.add(model);
    return 'unavailable';
  }
}
