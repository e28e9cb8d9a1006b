import type { Vector } from './body';

/** Texts are as the player reads them, so markup that was not escaped is gone. */
export interface Notice {
  type: string;
  text: string;
}

export interface Bar {
  label: string;
  duration: number;
  startedAtMs: number;
  /** What the cancel key does. */
  cancel(): void;
}

export interface Menu {
  title: string;
  options: { title: string; description: string; progress?: number; select(): void }[];
  onClose?(): void;
}

export interface Zone {
  coords: Vector;
  radius: number;
  label: string;
  select(): void;
}

/** What other resources put on one player's screen, whichever resources they are. */
export class Screen {
  readonly notices: Notice[] = [];
  readonly zones = new Map<number | string, Zone>();
  bar: Bar | null = null;
  menu: Menu | null = null;
  /** Makes the next bars fail after their animation has begun. */
  barsThrow = false;
  /** Makes bars stay at 100 % until they are cancelled, as ox_lib's users report. */
  barsStick = false;

  /** `printError` takes the script errors of the resource that drew the menu or the zone. */
  constructor(private readonly printError: (text: string) => void) {}

  choose(index: number): void {
    const option = this.menu?.options[index];
    this.menu = null;
    this.click(option);
  }

  /** The Escape key. */
  closeMenu(): void {
    const { menu } = this;
    this.menu = null;
    menu?.onClose?.();
  }

  /** A target's checks are the client's own, so a zone can be selected from anywhere. */
  selectZone(index = 0): void {
    this.click([...this.zones.values()][index]);
  }

  private click(option: { select(): void } | undefined): void {
    try {
      option?.select();
    } catch (error) {
      this.printError(`SCRIPT ERROR: ${(error as Error).message}`);
    }
  }
}
