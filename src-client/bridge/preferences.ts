import { clamp } from '../../src-shared/maths';

const EFFECTS_VOLUME_SETTING = 300;
const LOUDEST_SETTING = 10;

/** From 0 to 1. FiveM's own unmute sets it above the slider's end. */
export function readEffectsVolume(): number {
  return clamp(GetProfileSetting(EFFECTS_VOLUME_SETTING) / LOUDEST_SETTING, 0, 1);
}

/** From the player's own computer. Null if there is none, or it is no JSON. */
export function readPreference(key: string): unknown {
  try {
    return JSON.parse(GetResourceKvpString(key));
  } catch {
    return null;
  }
}

export function keepPreference(key: string, value: unknown): void {
  SetResourceKvp(key, JSON.stringify(value));
}
