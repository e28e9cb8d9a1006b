// A control that keeps the focus takes the keys that were meant for the diver: Space presses a button again, and a
// letter picks from a list. Only a text field or a form may keep them, and only while the visitor is in it.

/** These work the page by keyboard, so they leave the focus where it is. */
const PAGE_KEYS = ['Tab', 'Shift', 'Enter', ' '];

function letGo(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Returns whether the key is the diver's, and if so takes it away from the focused control. */
export function claimKey(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (target.closest('input, textarea, [data-keeps-keys]')) {
    if (event.key === 'Escape' && !target.closest('dialog')) letGo();
    return false;
  }
  if (!target.matches('button, select')) return true;
  if (PAGE_KEYS.includes(event.key)) return false;
  if (target.matches('select')) event.preventDefault();
  letGo();
  return true;
}

/** A click without a count came from the keyboard, whose user must not lose their place. */
export function letGoAfterClick({ detail, target }: MouseEvent): void {
  const button = (target as Element).closest('button');
  if (detail > 0 && button && !button.closest('[data-keeps-keys]')) letGo();
}
