import { text } from '../language';

export interface MenuEntry {
  title: string;
  description: string;
  progress: number;
  onSelect: () => void;
}

const DRESSING = { dict: 'clothingshirt', clip: 'try_shirt_positive_d' };

export function isOxLibRunning(): boolean {
  return GetResourceState('ox_lib') === 'started';
}

function call<T>(name: string, ...args: unknown[]): T {
  return globalThis.exports.ox_lib?.[name]?.(...args);
}

/** ox_lib renders notices and menus as Markdown. */
function literal(words: string): string {
  return words.replace(/\s+/g, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

export function localeKey(): string | null {
  try {
    return call<string | undefined>('getLocaleKey')?.slice(0, 16) ?? null;
  } catch {
    return null;
  }
}

export function notify(words: string, type: 'info' | 'success' | 'warning' | 'error'): void {
  try {
    call('notify', { description: literal(words), type });
  } catch {
    // A warning must get through while ox_lib is stopped. In the game's own feed, ~ starts a code.
    BeginTextCommandThefeedPost('STRING');
    AddTextComponentSubstringPlayerName(words.replace(/[~<>]/g, ''));
    EndTextCommandThefeedPostTicker(false, false);
  }
}

export function showMenu(title: string, entries: MenuEntry[]): void {
  const id = 'd4rk_divegear_tanks';
  const options = entries.map((entry) => ({
    ...entry,
    title: literal(entry.title),
    description: literal(entry.description),
  }));
  try {
    call('registerContext', { id, title: literal(title), options });
    call('showContext', id);
  } catch {
    notify(text('ox_lib_missing'), 'error');
  }
}

let barRuns = false;

export async function runProgress(
  label: string,
  durationMs: number,
  animate: boolean,
): Promise<'done' | 'cancelled' | 'busy' | 'failed'> {
  try {
    // A second bar would wait in a queue, longer than the server does.
    if (call('progressActive')) return 'busy';
    const bar = { label, duration: durationMs, canCancel: true, allowSwimming: true, disable: { combat: true } };
    barRuns = true;
    const done = await call('progressBar', animate ? { ...bar, anim: DRESSING } : bar);
    barRuns = false;
    return done === true ? 'done' : 'cancelled';
  } catch {
    barRuns = false;
    StopAnimTask(PlayerPedId(), DRESSING.dict, DRESSING.clip, 1);
    return 'failed';
  }
}

/** For when either resource stops in the middle of our bar. */
export function abandonProgress(): void {
  if (!barRuns) return;
  barRuns = false;
  StopAnimTask(PlayerPedId(), DRESSING.dict, DRESSING.clip, 1);
  if (isOxLibRunning() && call('progressActive')) call('cancelProgress');
}
