import { isStarted, postToFeed, stopAnimation } from '../screen';
import { elapsedMs, now } from '../time';
import type { Bar, Bars, Menu, Menus, Notices, NoticeType, Part, Zones } from './adapter';
import { ownUi } from './own';
import { oxBars, oxMenus, oxNotices, oxZones } from './ox';
import { qbBars, qbMenus, qbNotices, qbZones } from './qb';

const QUIET_MS = 60_000;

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

  /** Without any bar, or if `withBar` is false, the label comes as a notice and the time just passes. */
  runBar(bar: Bar, withBar: boolean, done: (outcome: BarOutcome) => void): void {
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
    running.bars = this.withFirst(withBar ? this.bars : [], (bars) => {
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
    if (running.bars) return;
    this.notify(bar.label, 'info');
    timer = setTimeout(() => running.end('done'), bar.durationMs);
  }

  /** Ends our own bar, and never another resource's. */
  cancelBar(): void {
    const { running } = this;
    this.withFirst(running?.bars ? [running.bars] : [], (bars) => bars.cancel());
    running?.end('failed');
  }

  closeMenu(): void {
    this.withFirst(this.openMenus ? [this.openMenus] : [], (menus) => menus.close());
  }

  /** A bar whose resource stops never answers. */
  noteStop(resource: string): void {
    if (this.running?.bars?.resource === resource) this.running.end('failed');
  }

  /** Returns the part that did it. */
  withFirst<P extends Part>(parts: P[], use: (part: P) => unknown): P | undefined {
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

  private complain(resource: string, cause: unknown): void {
    if (this.complainedAtMs !== null && elapsedMs(this.complainedAtMs, now()) < QUIET_MS) return;
    this.complainedAtMs = now();
    console.warn(`${resource} failed: ${(cause as Error)?.message ?? cause}`);
  }
}
