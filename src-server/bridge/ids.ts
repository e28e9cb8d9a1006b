/** Unique across restarts, so that nothing left over from an earlier run matches. Not a secret. */
export function newId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 12)}`;
}
