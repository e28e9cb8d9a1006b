import page from '../../docs/gear.md?raw';

export interface Recipe {
  title: string;
  config: string;
  /** By item name. */
  labels: Record<string, string>;
}

function toRecipe(section: string): Recipe {
  const items = [...section.matchAll(/\['(\w+)'\] = \{\s*label = '([^']+)'/g)];
  return {
    title: section.slice(0, section.indexOf('\n')),
    config: section.match(/```jsonc\n([^`]*)```/)?.[1] ?? '',
    labels: Object.fromEntries(items.map(([, name, label]) => [name, label])),
  };
}

/** Read from the manual, so that the pool tries what owners are given. */
export const RECIPES: Recipe[] = page.split(/^### /m).slice(1).map(toRecipe);
