import type { Groups } from '../../src-shared/settings';

// What the cards of tanks and stations share.

/** It never closes one, as an `open` attribute would at each change to the card. */
export function openIf(isNew: boolean, card: HTMLDetailsElement): void {
  if (isNew) card.open = true;
}

export function teamInWords(groups: Groups, onDuty: boolean | undefined): string {
  return Object.keys(groups).join(', ') + (onDuty ? ' on duty' : '');
}
