export function isGameHudHidden(): boolean {
  return Boolean(IsHudHidden());
}

export function showGameHud(isShown: boolean): void {
  DisplayHud(isShown);
}

export function isCovered(followsGameHud: boolean): boolean {
  return Boolean(IsPauseMenuActive()) || (followsGameHud && isGameHudHidden());
}
