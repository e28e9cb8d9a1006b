import type { HudSetup } from '../src-shared/hud';

const RIGHT_TO_LEFT = /^(ar|he|fa|ur)([-_]|$)/i;

export function applyTheme(root: HTMLElement, { look, language }: HudSetup): void {
  const { panel, text } = look.hudColors;
  const variables = {
    ...look.hudColors,
    // Alpha as hex digits: Chromium 103 cannot mix colours.
    glass: `${panel}d9`,
    muted: `${text}c4`,
    faint: `${text}29`,
    scale: look.hudScale,
  };
  for (const [name, value] of Object.entries(variables)) root.style.setProperty(`--${name}`, String(value));
  root.lang = language;
  root.dir = RIGHT_TO_LEFT.test(language) ? 'rtl' : 'ltr';
}
