/** A value, and what an owner calls it. Undefined leaves the key out. */
export type Option = [value: unknown, words: string];

/** What the example file and the setup page say of a setting. One without a title is not in the page's form. */
export type About = { title: string; description: string; options?: Option[] };

export function about(title: string, description: string, options?: Option[]): About {
  return options ? { title, description, options } : { title, description };
}
