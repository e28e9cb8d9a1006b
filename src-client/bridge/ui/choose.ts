import { elapsedMs } from '../../rules/time';
import { postToFeed } from '../game-text';
import { stopAnimation } from '../players';
import { isStarted } from '../resources';
import { now } from '../time';
import type { Bar, Bars, Menu, Menus, Notices, NoticeType, UiPart, Zones } from './adapter';
import { ownUi } from './own';
import { oxBars, oxMenus, oxNotices, oxZones } from './ox';
import { qbBars, qbMenus, qbNotices, qbZones } from './qb';

const QUIET_MS = 60_000;
/** A bar can stick at 100 %, and a swap that never ends would drown the diver. */
const OVERDUE_MS = 1000;

export type BarOutcome = 'done' | 'cancelled' | 'busy' | 'failed';

/** Shows each thing through the first resource that runs, and else through the game itself. It never throws. */
export class Ui {
  private readonly notices: Notices[] = [oxNotices, qbNotices];
  private readonly bars: Bars[] = [oxBars, qbBars];
  private readonly menus: Menus[] = [oxMenus, qbMenus()];
  readonly zones: Zones[] = [oxZones, qbZones];
  private running: { bars?: Bars; end(outcome: BarOutcome): void } | null = null;
  private openMenus: Menus | undefined;
  private complainedAtMs: number | null = null;

  /** Puts the owner's own resource first. */
  prefer(resource: string): void {
    const own = ownUi(resource, (cause) => this.complain(resource, cause));
    this.notices.unshift(own.notices);
    this.bars.unshift(own.bars);
    this.menus.unshift(own.menus);
  }

  notify(words: string, type: NoticeType): void {
    if (!this.withFirst(this.notices, (notices) => notices.show(words, type))) postToFeed(words);
  }

  /** Without any menu, the first option is taken. */
  showMenu(menu: Menu, choose: (index: number) => void): void {
    this.openMenus = this.withFirst(this.menus, (menus) => menus.open(menu, choose));
    if (this.openMenus) return;
    this.notify(`${menu.options[0]?.title}: ${menu.options[0]?.description}`, 'info');
    choose(0);
  }

  /** Without any bar, the label comes as a notice and the time just passes. */
  runBar(bar: Bar, done: (outcome: BarOutcome) => void): void {
    let timer: CitizenTimer | undefined;
    const running: Ui['running'] = {
      end: (outcome) => {
        if (this.running !== running) return;
        this.running = null;
        if (timer) clearTimeout(timer);
        if (outcome === 'failed' && bar.animation) stopAnimation(bar.animation.dict, bar.animation.clip);
        done(outcome);
      },
    };
    this.running = running;
    running.bars = this.withFirst(this.bars, (bars) => {
      // A second bar would wait in a queue, longer than the server does.
      if (bars.isBusy()) return running.end('busy');
      bars.run(bar).then(
        (isDone) => running.end(isDone ? 'done' : 'cancelled'),
        (cause) => {
          this.complain(bars.resource, cause);
          running.end('failed');
        },
      );
    });
    if (this.running !== running) return;
    if (!running.bars) this.notify(bar.label, 'info');
    timer = setTimeout(() => this.endBar('done'), bar.durationMs + (running.bars ? OVERDUE_MS : 0));
  }

  /** Ends our own bar, and never another resource's. */
  cancelBar(): void {
    this.endBar('failed');
  }

  get isMenuOpen(): boolean {
    let isOpen = false;
    this.withFirst(this.openMenus ? [this.openMenus] : [], (menus) => {
      isOpen = menus.isOpen();
    });
    return isOpen;
  }

  closeMenu(): void {
    this.withFirst(this.openMenus ? [this.openMenus] : [], (menus) => menus.close());
  }

  /** A bar whose resource stops never answers. */
  noteStop(resource: string): void {
    if (this.running?.bars?.resource === resource) this.running.end('failed');
  }

  /** Returns the part that did it. */
  withFirst<P extends UiPart>(parts: P[], use: (part: P) => unknown): P | undefined {
    return parts.find((part) => {
      try {
        if (!isStarted(part.resource) || part.isOffered?.() === false) return false;
        use(part);
        return true;
      } catch (error) {
        this.complain(part.resource, error);
        return false;
      }
    });
  }

  private endBar(outcome: BarOutcome): void {
    const { running } = this;
    if (running?.bars) this.withFirst([running.bars], (bars) => bars.cancel());
    running?.end(outcome);
  }

  private complain(resource: string, cause: unknown): void {
    if (this.complainedAtMs !== null && elapsedMs(this.complainedAtMs, now()) < QUIET_MS) return;
    this.complainedAtMs = now();
    console.warn(`${resource} failed: ${(cause as Error)?.message ?? cause}`);
  }
}
