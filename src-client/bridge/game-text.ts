import { forGame } from './markup';

/** Of UTF-8. The game cuts a longer component off. */
const COMPONENT_BYTES = 99;
/** A text of the game's that is only a row of places for components. */
const LONG_LABEL = 'CELL_EMAIL_BCON';
const LONG_LABEL_PLACES = 10;

function bytesOf(words: string): number {
  return encodeURIComponent(words).replace(/%../g, '.').length;
}

/** Never parts a letter's bytes, or an escape from its tilde. Half of a surrogate pair has no UTF-8, and is dropped. */
function toComponents(words: string): string[] {
  const components: string[] = [];
  let component = '';
  for (const letter of words.replace(/\p{Cs}/gu, '')) {
    const escaped = forGame(letter);
    if (bytesOf(component + escaped) > COMPONENT_BYTES) {
      components.push(component);
      component = '';
    }
    component += escaped;
  }
  return [...components, component];
}

function writeText(begin: (label: string) => void, components: string[]): void {
  begin(components.length > 1 ? LONG_LABEL : 'STRING');
  for (const component of components) AddTextComponentSubstringPlayerName(component);
}

/** What does not fit one post goes on in the next. */
export function postToFeed(words: string): void {
  const components = toComponents(words);
  while (components.length > 0) {
    writeText(BeginTextCommandThefeedPost, components.splice(0, LONG_LABEL_PLACES));
    EndTextCommandThefeedPostTicker(false, false);
  }
}

export function nameBlip(blip: number, name: string): void {
  writeText(BeginTextCommandSetBlipName, toComponents(name).slice(0, LONG_LABEL_PLACES));
  EndTextCommandSetBlipName(blip);
}
