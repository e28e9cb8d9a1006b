// What a player reads of a text. Markup that was not escaped is gone, as it would be on screen.

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"' };
const COMPONENT_BYTES = 99;
/** How many components each of the game's own texts has places for. */
const PLACES: Record<string, number> = { STRING: 1, CELL_EMAIL_BCON: 10 };

/** A browser draws nothing for a space without width. */
export function renderText(text: string): string {
  return text.replaceAll('\u200b', '');
}

/** As in a browser, only a letter or one of / ! ? makes a tag of a <, and an unclosed tag takes the rest. */
export function renderHtml(html: string): string {
  const text = html
    .replaceAll('<br>', '\n')
    .replace(/<[a-z/!?][^>]*>?/gi, '')
    .replace(/&(?:#(\d+)|(amp|lt|gt|quot));?/g, (_all, code: string | undefined, name: string) =>
      code ? String.fromCodePoint(Number(code)) : (ENTITIES[name] as string),
    );
  return renderText(text);
}

/** One of a chat message's `args`, whose HTML the chat escapes. */
export function renderChat(text: string): string {
  return renderText(text.replace(/\^[\d*_~=/r]|\^#[\da-f]{3,6}|~[a-z]~/gi, ''));
}

/** In the feed, on the map and in the game's settings. */
export function renderGameText(text: string): string {
  return text.replace(/\\(~)|~[^~]*~?|<[^>]*>?/g, (_all, tilde?: string) => tilde ?? '');
}

/** The limit is in bytes of UTF-8. */
function cutOff(component: string): string {
  const letters = [...component];
  while (encodeURIComponent(letters.join('')).replace(/%../g, '.').length > COMPONENT_BYTES) letters.pop();
  return letters.join('');
}

export function renderTextCommand(label: string, components: string[]): string {
  const placed = components.slice(0, PLACES[label] ?? 0);
  return renderGameText(placed.map(cutOff).join(''));
}
