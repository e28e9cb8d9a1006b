import type { HudMessage, PageCall } from '../src-shared/hud';

declare function GetParentResourceName(): string;

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Tells our messages from whatever else is posted to the window. Their figures are the client's business. */
function isHudMessage(data: unknown): data is HudMessage {
  if (!isRecord(data)) return false;
  const { setup, gauge, summary, panel } = data;
  return (
    (setup === undefined || (isRecord(setup) && isRecord(setup.look) && isRecord(setup.texts))) &&
    (panel === undefined || (isRecord(panel) && isRecord(panel.ownersLook) && isRecord(panel.choice))) &&
    (gauge === null || (isRecord(gauge) && typeof gauge.level === 'string' && Array.isArray(gauge.hints))) &&
    (summary === null || (isRecord(summary) && Array.isArray(summary.profile)))
  );
}

/** Returns whether the client has answered. */
export async function callClient(name: PageCall, data: object = {}, signal?: AbortSignal): Promise<boolean> {
  try {
    const response = await fetch(`https://${GetParentResourceName()}/${name}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json; charset=UTF-8' },
      body: JSON.stringify(data),
      signal,
    });
    return response.ok;
  } catch {
    return false;
  }
}

/** Repeats until answered or stopped: the page may load before the client has registered its callback. */
function announce(): () => void {
  let timer: number | undefined;
  let request: AbortController | undefined;
  const stop = (): void => window.clearTimeout(timer);

  async function attempt(retryMs: number): Promise<void> {
    // An unanswered request would otherwise stay open for good.
    request?.abort();
    request = new AbortController();
    timer = window.setTimeout(() => attempt(Math.min(retryMs * 2, SLOWEST_RETRY_MS)), retryMs);
    if (await callClient('ready', {}, request.signal)) stop();
  }

  void attempt(FIRST_RETRY_MS);
  return stop;
}

/** Listens before it announces the page, because the game drops messages that nobody hears. */
export function startLink(receive: (message: HudMessage) => void): () => void {
  function listen({ data }: MessageEvent<unknown>): void {
    if (!isHudMessage(data)) return;
    if (data.setup) stopAnnouncing();
    receive(data);
  }

  window.addEventListener('message', listen);
  const stopAnnouncing = announce();
  return () => {
    stopAnnouncing();
    window.removeEventListener('message', listen);
  };
}
