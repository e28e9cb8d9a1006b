// Ways to keep a text from being read as markup, where the usual escapes do not work.

/** A space without width. It parts a code's first character from the rest, and is not seen. */
const BREAK = '\u200b';

/** The chat escapes HTML itself, and has no escape for its codes, such as ^1, ^* and ~r~. */
export function forChat(words: string): string {
  return words.replace(/[\^~]/g, `$&${BREAK}`);
}

/** For a resource of which some versions show HTML and others plain text, where an escape would be seen. */
export function forHtmlOrText(words: string): string {
  return words.replace(/[<&](?=\S)/g, `$&${BREAK}`);
}

/** The game reads ~r~ and <b> as codes. No escape is known for the angle brackets, so look-alikes stand in. */
export function forGame(words: string): string {
  return words.replaceAll('~', '\\~').replaceAll('<', '«').replaceAll('>', '»');
}
