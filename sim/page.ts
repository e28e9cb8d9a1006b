import type { Clock } from './clock';

export type PageMessage = Record<string, unknown>;

const LOAD_MS = 400;
const RETRY_MS = 250;

/** The NUI frame. Until a real page is attached, a stand-in reports ready and keeps what it is sent. */
export class Page {
  readonly callbacks = new Map<string, (data: unknown, answer: (...results: unknown[]) => void) => void>();
  readonly messages: PageMessage[] = [];
  /** What is on screen: the last message since the page loaded. */
  latest: PageMessage | null = null;
  /** A real page. It is told when the frame loads and closes, and makes its own `post('ready')`. */
  real: { load(): void; close(): void; receive(message: PageMessage): void; focus?(has: boolean): void } | null = null;
  /** The page has the keyboard and the mouse, and the game has neither. Not even a stop gives them back. */
  hasInput = false;
  private listening = false;
  private loads = 0;

  constructor(private readonly clock: Clock) {}

  load(): void {
    const load = ++this.loads;
    this.latest = null;
    this.listening = this.real !== null;
    this.real?.load();
    const announce = (): void => {
      if (load !== this.loads || this.real) return;
      this.listening = true;
      if (!this.post('ready')) this.clock.after(RETRY_MS, announce);
    };
    this.clock.after(LOAD_MS, announce);
  }

  close(): void {
    this.loads++;
    this.latest = null;
    this.listening = false;
    this.callbacks.clear();
    this.real?.close();
  }

  /** Returns whether the request was answered: it hangs unless the callback is given exactly one result. */
  post(name: string, data: unknown = {}): boolean {
    let answered = false;
    this.callbacks.get(name)?.(data, (...results) => {
      answered = results.length === 1;
    });
    return answered;
  }

  giveInput(hasKeyboard: boolean, hasMouse: boolean): void {
    this.hasInput = hasKeyboard || hasMouse;
    this.real?.focus?.(this.hasInput);
  }

  /** Lost unless the page is listening. */
  deliver(json: string): void {
    if (!this.listening) return;
    this.latest = JSON.parse(json) as PageMessage;
    this.messages.push(this.latest);
    this.real?.receive(this.latest);
  }
}
