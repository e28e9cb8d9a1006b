import type { Action, Report, ToClient } from '../../src-shared/protocol';
import type { Settings } from '../../src-shared/settings';
import type { TextKey } from '../../src-shared/texts';
import { receive, send } from '../bridge/net';
import { Pacer } from '../bridge/time';
import type { Ui } from '../bridge/ui/choose';
import { type Posture, refusalOf } from '../rules/refusal';
import type { SensePosture } from '../senses/posture';
import { text } from './language';

type AskedBar = NonNullable<ToClient['begin']>;

const LABELS: Record<Action, TextKey> = {
  put_on: 'progress_dress',
  take_off: 'progress_undress',
  swap: 'progress_swap',
  refill: 'progress_refill',
};
const ANIMATION = { dict: 'clothingshirt', clip: 'try_shirt_positive_d' };
const CUFFS_LOOK_MS = 500;
/** The server silently drops events beyond a rate that all resources share, and a lost swap would drown the diver. */
const REPEAT_AFTER_MS = [700, 1400];

/** Shows the progress bars that the server asks for. Returns the way to take one off the screen. */
export function startBars(
  settings: Settings,
  ui: Ui,
  sensePosture: SensePosture,
  reportNow: () => Report | null,
): () => void {
  let running: AskedBar | null = null;
  const cuffsPacer = new Pacer(() => sensePosture(endIfCuffed));

  function forget(): void {
    running = null;
    cuffsPacer.stop();
  }

  function abandon(): void {
    forget();
    ui.cancelBar();
  }

  function finish(bar: AskedBar, { submerged, inWater }: Posture, refusal: TextKey | null): void {
    if (bar !== running) return;
    forget();
    const message = { id: bar.id, done: refusal === null, submerged, inWater, report: reportNow() };
    send('finish', message);
    if (submerged) for (const delayMs of REPEAT_AFTER_MS) setTimeout(() => send('finish', message), delayMs);
    if (refusal) ui.notify(text(refusal), refusal === 'cancelled' ? 'info' : 'error');
  }

  function endIfCuffed(posture: Posture): void {
    if (!running || refusalOf(running.action, posture, settings) !== 'cuffed') return;
    finish(running, posture, 'cuffed');
    ui.cancelBar();
  }

  function run(bar: AskedBar, posture: Posture): void {
    const { action, durationMs } = bar;
    const refusal = refusalOf(action, posture, settings);
    if (refusal || bar !== running) {
      finish(bar, posture, refusal);
      return;
    }
    const label = text(LABELS[action], { tank: bar.label });
    const animation = posture.inWater || posture.seat ? undefined : ANIMATION;
    cuffsPacer.every(CUFFS_LOOK_MS);
    ui.runBar({ label, durationMs, animation }, (outcome) =>
      sensePosture((atEnd) => finish(bar, atEnd, outcome === 'done' ? refusalOf(action, atEnd, settings) : outcome)),
    );
  }

  receive('begin', (bar) => {
    abandon();
    running = bar;
    if (bar) sensePosture((posture) => run(bar, posture));
    else ui.closeMenu();
  });

  return () => {
    if (running) ui.notify(text('failed'), 'error');
    abandon();
  };
}
