import type { HudSetup } from '../src-shared/hud';
import { clamp } from '../src-shared/maths';

export function depthUnit({ look, texts }: HudSetup): string {
  return look.hudUnits === 'metric' ? texts.hud_meters : texts.hud_feet;
}

export function pressureUnit({ look, texts }: HudSetup): string {
  return look.hudUnits === 'metric' ? texts.hud_bar : texts.hud_psi;
}

export function formatDepth(depth: number, { look }: HudSetup): string {
  // JSON turns NaN into null, which must not stop the page.
  return Number(depth).toFixed(look.hudUnits === 'metric' ? 1 : 0);
}

export function clampShare(share: number): number {
  return clamp(share, 0, 1);
}
