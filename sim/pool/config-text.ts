import { type MemberNode, type ObjectNode, parse, type ValueNode } from '@humanwhocodes/momoa';

// Reads and edits config.jsonc in place, so that the owner's comments and line numbers stay.

/** Undefined for a text with a mistake, which is the server's to explain. */
function rootOf(text: string): ObjectNode | undefined {
  try {
    const { body } = parse(text, { mode: 'json5' });
    return body.type === 'Object' ? body : undefined;
  } catch {
    return undefined;
  }
}

function keyOf({ name }: MemberNode): string {
  return name.type === 'String' ? name.value : name.name;
}

/** Of a repeated key, the last counts. */
function settingIn(root: ObjectNode | undefined, key: string): ValueNode | undefined {
  return root?.members.findLast((member) => keyOf(member) === key)?.value;
}

/** The languages that `texts` has an entry for. */
export function ownLanguages(text: string): string[] {
  const texts = settingIn(rootOf(text), 'texts');
  return texts?.type === 'Object' ? texts.members.map(keyOf) : [];
}

/** Null if the text has a mistake, or has more than true or false there, which would be lost. */
export function withFlag(text: string, key: string, isOn: boolean): string | null {
  const root = rootOf(text);
  const old = settingIn(root, key);
  if (!root || (old && old.type !== 'Boolean')) return null;
  if (old) return `${text.slice(0, old.loc.start.offset)}${isOn}${text.slice(old.loc.end.offset)}`;
  const inside = root.loc.start.offset + 1;
  return `${text.slice(0, inside)} "${key}": ${isOn},${text.slice(inside)}`;
}
