import { readFileSync } from 'node:fs';

export function readDoc(page) {
  return readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
}

/** The first code block in this language after a heading, so that tests run what owners read. */
export function example(page, heading, language) {
  const [, section] = readDoc(page).split(new RegExp(`^#+ ${heading}$`, 'm'));
  return section.match(new RegExp(`\`\`\`${language}\\n([\\s\\S]*?)\`\`\``))[1];
}
