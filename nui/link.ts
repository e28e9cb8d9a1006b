import type { HudMessage } from '../src-shared/hud';

declare function GetParentResourceName(): string;

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Tells our messages from whatever else is posted to the window. Their figures are the client's business. */
function isHudMessage(data: unknown): data is HudMessage {
  if (!isRecord(data)) return false;
  const { setup, gauge, summary } = data;
  return (
    (setup === undefined || (isRecord(setup) && isRecord(setup.look) && isRecord(setup.texts))) &&
    (gauge === null || (isRecord(gauge) && typeof gauge.level === 'string' && Array.isArray(gauge.hints))) &&
    (summary === null || (isRecord(summary) && Array.isArray(summary.profile)))
  );
}

async function postReady(signal: AbortSignal): Promise<boolean> {
  try {
    const response = await fetch(`https://${GetParentResourceName()}/ready`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json; charset=UTF-8' },
      body: '{}',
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
    if (await postReady(request.signal)) stop();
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
