import type { Vector } from '../../../src-shared/maths';

export type NoticeType = 'info' | 'success' | 'warning' | 'error';

export interface Bar {
  label: string;
  durationMs: number;
  /** Left out in the water and in a vehicle. */
  animation?: { dict: string; clip: string };
}

export interface Menu {
  title: string;
  options: { title: string; description: string; percent: number }[];
}

/** One resource's way of showing one thing. Texts are plain, and the adapter must keep them so. Each may throw. */
export interface UiPart {
  resource: string;
  /** Whether a running resource offers this part. */
  isOffered?(): boolean;
}

export interface Notices extends UiPart {
  show(words: string, type: NoticeType): void;
}

export interface Bars extends UiPart {
  /** Another bar is running. */
  isBusy(): boolean;
  /** Resolves to true if the bar ran to its end. */
  run(bar: Bar): Promise<boolean>;
  cancel(): void;
}

export interface Menus extends UiPart {
  /** `choose` gets the index from 0, and is not called if the menu is closed. */
  open(menu: Menu, choose: (index: number) => void): void;
  /** Ours, and not another resource's. */
  isOpen(): boolean;
  /** Closes our menu, if it is open. */
  close(): void;
}

export interface Zones extends UiPart {
  /** Returns the way to remove it. */
  add(name: string, position: Vector, radius: number, label: string, select: () => void): () => void;
}

export function callerOf(resource: string): <T>(name: string, ...args: unknown[]) => T {
  return (name, ...args) => globalThis.exports[resource]?.[name]?.(...args);
}

export const ZONE_ICON = 'fa-solid fa-gauge';
export const ZONE_REACH_METERS = 2.5;
