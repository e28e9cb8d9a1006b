import type { Client } from '../client';
import { type Resource, Yielded } from '../machine';

interface Progress {
  label: string;
  duration: number;
  canCancel?: boolean;
  allowSwimming?: boolean;
  allowCuffed?: boolean;
  anim?: { dict: string; clip: string };
}

interface Context {
  id: string;
  title: string;
  options: { title: string; description: string; progress?: number; onSelect: () => void }[];
}

/** Markup that was not escaped disappears, as it would on screen. */
function render(markdown: string): string {
  return markdown.replace(/\\(.)|[*_`#[\]<>!~]/g, (_all, escaped?: string) => escaped ?? '');
}

function menuExports({ screen }: Client): Record<string, (...args: never[]) => unknown> {
  const contexts = new Map<string, Context>();
  let openId = '';
  return {
    registerContext: (context: Context) => void contexts.set(context.id, context),
    showContext: (id: string) => {
      const context = contexts.get(id);
      if (!context) throw new Error('No context menu of such id found.');
      const options = context.options.map(({ title, description, progress, onSelect }) => {
        return { title: render(title), description: render(description), progress, select: onSelect };
      });
      openId = id;
      screen.menu = { title: render(context.title), options };
    },
    getOpenContextMenu: () => (screen.menu ? openId : undefined),
    hideContext: () => void Object.assign(screen, { menu: null }),
  };
}

/** The part of ox_lib that runs in one player's game. */
export function startOxLib(resource: Resource, client: Client): void {
  const { screen, body, world } = client;
  const queue: (() => void)[] = [];
  let running: { progress: Progress; answer: (done: boolean) => void; cancelled: boolean } | null = null;
  /** A bar puts back what it found, even if a police script has set it since. */
  let wasBusy: unknown = null;

  const isBlocked = ({ allowSwimming, allowCuffed }: Progress): boolean =>
    !body.alive || body.ragdoll || (body.swimming && !allowSwimming) || (body.cuffed && !allowCuffed);

  /** The bar answers on its next frame. */
  function cancel(): void {
    if (!running || running.cancelled) throw new Error('No progress bar is active');
    running.cancelled = true;
    screen.bar = null;
  }

  function progressBar(progress: Progress): Yielded | undefined {
    if (!running && isBlocked(progress)) return undefined;
    return new Yielded((answer, reject) => {
      const begin = (): void => {
        const { label, duration, anim, canCancel } = progress;
        if (anim) body.animation = `${anim.dict}/${anim.clip}`;
        if (screen.barsThrow) {
          reject('failed to load animDict');
          return;
        }
        running = { progress, answer, cancelled: false };
        wasBusy = client.bags.get(client.id, 'invBusy');
        client.bags.set(client.id, 'invBusy', true, false);
        screen.bar = { label, duration, startedAtMs: world.clock.nowMs, cancel: () => canCancel && cancel() };
      };
      if (running) queue.push(begin);
      else begin();
    });
  }

  resource.offer({
    ...menuExports(client),
    getLocaleKey: () => client.locale ?? world.convars.get('ox:locale') ?? 'en',
    notify: ({ description, type }: { description: string; type: string }) =>
      void screen.notices.push({ type, text: render(description) }),
    progressActive: () => screen.bar !== null,
    progressBar,
    cancelProgress: cancel,
  });

  resource.tick = (nowMs) => {
    if (!running) return;
    const { progress, answer, cancelled } = running;
    const failed = cancelled || isBlocked(progress);
    if (!failed && (screen.barsStick || nowMs - (screen.bar?.startedAtMs ?? 0) < progress.duration)) return;
    client.bags.set(client.id, 'invBusy', wasBusy, false);
    running = null;
    screen.bar = null;
    body.animation = null;
    answer(!failed);
    if (!running) queue.shift()?.();
  };
  // A running bar never answers, and its animation plays on.
  resource.on('onResourceStop', (name: string) => {
    if (name !== resource.name) return;
    if (running) client.bags.set(client.id, 'invBusy', wasBusy, false);
    Object.assign(screen, { bar: null, menu: null });
  });
}
