import type english from '../locales/en.json';

export type TextKey = keyof typeof english;
export type Texts = Record<TextKey, string>;
export type TextValues = Record<string, string | number>;

/** One pass, so a value that looks like a placeholder stays text. */
export function fillIn(text: string, values: TextValues = {}): string {
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : placeholder,
  );
}

/** mm:ss; the minutes grow past 59 rather than turn into hours. */
export function formatTime(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const pad = (part: number): string => String(part).padStart(2, '0');
  return `${pad(Math.floor(whole / 60))}:${pad(whole % 60)}`;
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Both consoles read ^1 as a colour, and have no escape for it. */
export function escapeColors(text: string): string {
  return text.replace(/\^(?=\d)/g, '^ ');
}

/** Keeps names and metadata on one line, and free of the console's ^1 colour codes. */
export function plain(text: string): string {
  return escapeColors(text.replace(/\p{Cc}/gu, ' '));
}
