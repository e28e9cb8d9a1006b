import type { Client } from '../client';
import type { Framework } from '../framework';
import type { Resource } from '../machine';
import { renderHtml, renderText } from '../markup';

interface Action {
  label: string;
  duration: number;
  canCancel?: boolean;
  controlDisables?: object;
  animation?: { animDict?: string; anim?: string };
}

interface Entry {
  header: string;
  txt?: string;
  isMenuHeader?: boolean;
  action?: () => void;
  params?: { isAction?: boolean; event: () => void };
}

/** The client's `PlayerData` on QBCore and Qbox. It is empty until a character has loaded. */
export function playerDataOf(framework: Framework, { character }: Client): object {
  return character === null ? {} : { metadata: { ishandcuffed: framework.of(character).isHandcuffed } };
}

export function startNotices(resource: Resource, { screen, world }: Client): void {
  const notify = (words: string, type: string): void => {
    if (!['primary', 'success', 'warning', 'error'].includes(type)) world.fail(`qb-core has no notice of type ${type}`);
    screen.notices.push({
      type,
      text: world.conditions.framework === 'qb' ? renderHtml(words) : renderText(words),
    });
  };
  resource.on('QBCore:Notify', notify, true);
}

export function startProgressbar(resource: Resource, { screen, body, world }: Client): void {
  let running: { answer: (cancelled: boolean) => void; cancelled: boolean } | null = null;

  function end(cancelled: boolean): void {
    if (running) running.cancelled = cancelled;
    screen.bar = null;
    body.animation = null;
  }

  resource.offer({
    isDoingSomething: () => screen.bar !== null,
    Progress: ({ label, duration, canCancel, controlDisables, animation }: Action, answer: (c: boolean) => void) => {
      // It never answers then.
      if (screen.bar || !body.alive) return;
      if (animation?.anim) body.animation = `${animation.animDict}/${animation.anim}`;
      if (!controlDisables || screen.barsThrow) throw new Error("bad argument #1 to 'for iterator'");
      if (animation && !animation.anim) world.fail("An empty animation makes progressbar clear the ped's tasks");
      running = { answer, cancelled: false };
      screen.bar = { label, duration, startedAtMs: world.clock.nowMs, cancel: () => canCancel && end(true) };
    },
  });
  // This cancel is answered like a success.
  resource.on('progressbar:client:cancel', () => end(false), true);
  resource.on('onResourceStop', (name: string) => name === resource.name && Object.assign(screen, { bar: null }));

  resource.tick = (nowMs) => {
    const { bar } = screen;
    if (!running) return;
    if (bar && (!body.alive || (!screen.barsStick && nowMs - bar.startedAtMs >= bar.duration))) end(!body.alive);
    if (screen.bar) return;
    const { answer, cancelled } = running;
    running = null;
    try {
      answer(cancelled);
    } catch (error) {
      resource.machine.print('error', `SCRIPT ERROR in progressbar: ${(error as Error).message}`);
    }
  };
}

export function startMenu(resource: Resource, { screen }: Client): void {
  resource.offer({
    openMenu: (entries: Entry[]) => {
      screen.menu = {
        title: renderHtml(entries.find((entry) => entry.isMenuHeader)?.header ?? ''),
        options: entries
          .filter((entry) => !entry.isMenuHeader)
          .map(({ header, txt = '', action, params }) => ({
            title: renderHtml(header),
            description: renderHtml(txt),
            select: () => (action ?? (params?.isAction ? params.event : undefined))?.(),
          })),
        onClose: () => resource.emit('qb-menu:client:menuClosed'),
      };
    },
    closeMenu: () => void Object.assign(screen, { menu: null }),
  });
  resource.on('onResourceStop', (name: string) => name === resource.name && Object.assign(screen, { menu: null }));
}

/** Zones outlive the resource that made them. */
export function startTarget(resource: Resource, { screen: { zones } }: Client): void {
  resource.offer({
    AddCircleZone: (
      name: string,
      { x, y, z }: { x: number; y: number; z: number },
      radius: number,
      shape: { name?: string },
      { options: [{ label, action }] }: { options: [{ label: string; action: () => void }] },
    ) => {
      if (x === undefined || !shape.name) throw new Error('attempt to perform arithmetic on a nil value');
      zones.set(name, { coords: [x, y, z], radius, label: renderHtml(label), select: action });
    },
    RemoveZone: (name: string) => void zones.delete(name),
  });
  resource.on('onResourceStop', (name: string) => name === resource.name && zones.clear());
}
