import { escapeHtml } from '../../../src-shared/texts';
import type { Metadata } from '../../rules/tank';

function linesOf({ description }: Metadata): string[] {
  return typeof description === 'string' ? description.split('\n') : [];
}

function withoutFigures(line: string): string {
  return line.replace(/\d+/g, '0');
}

/**
 * qb-inventory's tooltip prints every key unless `display` is false, and the description as HTML. The first line of the
 * description is ours, so line breaks in `fill` become <br>. The rest is the item's own text.
 */
export function withTooltip(metadata: Metadata, before: Metadata, fill: string, itemText: string): Metadata {
  const fillLines = escapeHtml(fill).split('\n');
  const [ours] = before.display === false && before.revision !== undefined ? linesOf(before) : [];
  // Version 1.1 left the further lines of `fill` behind at each write.
  const leftovers = ours === undefined ? [] : fillLines.slice(1).map(withoutFigures);
  const others = linesOf(metadata).filter((line) => line !== ours && !leftovers.includes(withoutFigures(line)));
  const lines = [fillLines.join('<br>'), others.join('\n') || itemText];
  return { ...metadata, display: false, description: lines.filter(Boolean).join('\n') };
}
