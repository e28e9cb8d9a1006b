import { type Resource, Yielded } from './machine';
import type { Player } from './player';

export interface Notice {
  type: string;
  /** As the player reads it, and as it was sent. */
  text: string;
  markdown: string;
}

interface Bar {
  label: string;
  duration: number;
  canCancel?: boolean;
  allowSwimming?: boolean;
  anim?: { dict: string; clip: string };
}

interface Menu {
  id: string;
  title: string;
  options: { title: string; description: string; progress?: number; onSelect: () => void }[];
}

/** Markup that was not escaped disappears, as it would on screen. */
export function renderMarkdown(markdown: string): string {
  return markdown.replace(/\\(.)|[*_`#[\]<>!~]/g, (_all, escaped?: string) => escaped ?? '');
}

/** The part of ox_lib that runs in one player's game. */
export class OxLib {
  bar: (Bar & { startedAtMs: number }) | null = null;
  menu: Menu | null = null;
  /** The player's own choice of language. */
  locale: string | null = null;
  /** Makes the next bars fail after their animation has begun. */
  barsThrow = false;
  private resource: Resource | null = null;
  private endBar: (done: boolean) => void = () => {};
  private queue: (() => void)[] = [];

  constructor(private readonly player: Player) {}

  start(resource: Resource): void {
    const { player } = this;
    const menus = new Map<string, Menu>();
    this.resource = resource;
    const exported = {
      getLocaleKey: () => this.locale ?? player.world.conditions.locale,
      notify: ({ description, type }: { description: string; type: string }) =>
        void player.notices.push({ type, text: renderMarkdown(description), markdown: description }),
      registerContext: (menu: Menu) => void menus.set(menu.id, menu),
      showContext: (id: string) => {
        if (!menus.has(id)) throw new Error('No context menu of such id found.');
        this.menu = menus.get(id) ?? null;
      },
      progressActive: () => this.bar !== null,
      progressBar: (bar: Bar) => this.progressBar(bar),
      cancelProgress: () => {
        if (!this.bar) throw new Error('No progress bar is active');
        this.end(false);
      },
    };
    for (const [name, run] of Object.entries(exported)) resource.exports.set(name, run as () => unknown);
    resource.tick = (nowMs) => {
      if (this.bar && this.isBlocked(this.bar)) this.end(false);
      else if (this.bar && nowMs - this.bar.startedAtMs >= this.bar.duration) this.end(true);
    };
  }

  /** A running bar never answers, and its animation plays on. */
  stop(): void {
    Object.assign(this, { bar: null, menu: null, resource: null, queue: [] });
  }

  /** The X key. */
  cancel(): void {
    if (this.bar?.canCancel) this.end(false);
  }

  choose(index: number): void {
    const option = this.menu?.options[index];
    this.menu = null;
    try {
      option?.onSelect();
    } catch (error) {
      this.player.machine.print('error', `SCRIPT ERROR in ox_lib: ${(error as Error).message}`);
    }
  }

  setLocale(code: string): void {
    this.locale = code;
    this.resource?.emit('ox_lib:setLocale', code);
  }

  private isBlocked(bar: Bar): boolean {
    const { body } = this.player;
    return !body.alive || body.ragdoll || (body.swimming && !bar.allowSwimming);
  }

  private progressBar(bar: Bar): Yielded | undefined {
    if (!this.bar && this.isBlocked(bar)) return undefined;
    return new Yielded((resolve, reject) => {
      const begin = (): void => {
        if (bar.anim) this.player.body.animation = `${bar.anim.dict}/${bar.anim.clip}`;
        if (this.barsThrow) {
          reject('failed to load animDict');
          return;
        }
        this.bar = { ...bar, startedAtMs: this.player.world.clock.nowMs };
        this.endBar = resolve;
      };
      if (this.bar) this.queue.push(begin);
      else begin();
    });
  }

  private end(done: boolean): void {
    this.bar = null;
    this.player.body.animation = null;
    this.endBar(done);
    if (!this.bar) this.queue.shift()?.();
  }
}
