import type { HudLook, Place } from '../src-shared/hud';
import { clamp, round } from '../src-shared/maths';

export interface Size {
  width: number;
  height: number;
}

/** Pixels from the screen's top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** The point is the panel's top left corner. */
export interface HudBox extends Point {
  /** Below 1 only if the HUD is larger than the screen. */
  shrink: number;
  hasBannersBelow: boolean;
}

/** The screen height at which `hudOffset` is in pixels. */
const OFFSET_HEIGHT = 1080;

/** Where the settings want the panel. Left and right stay the same sides in a right-to-left language. */
export function anchoredAt({ hudAnchor, hudOffset, hudPlace }: HudLook, panel: Size, screen: Size): Point {
  if (hudPlace)
    return { x: hudPlace[0] * (screen.width - panel.width), y: hudPlace[1] * (screen.height - panel.height) };

  function along(side: string | undefined, room: number, offset: number): number {
    const pixels = (offset * screen.height) / OFFSET_HEIGHT;
    if (side === 'top' || side === 'left') return pixels;
    return side === 'bottom' || side === 'right' ? room - pixels : room / 2 + pixels;
  }

  const [row, column] = hudAnchor.split('-');
  return {
    x: along(column, screen.width - panel.width, hudOffset[0]),
    y: along(row, screen.height - panel.height, hudOffset[1]),
  };
}

/** The other way round: the place of a panel whose top left corner is at this point. */
export function placeOf({ x, y }: Point, panel: Size, screen: Size): Place {
  const shareOf = (pixels: number, room: number): number => round(clamp(pixels / Math.max(1, room), 0, 1), 4);
  return [shareOf(x, screen.width - panel.width), shareOf(y, screen.height - panel.height)];
}

/** The place nearest to `wanted` at which the panel and its banners are whole. Banners take the side with more room. */
export function keepOnScreen(wanted: Point, panel: Size, bannersHeight: number, screen: Size): HudBox {
  const shrink = Math.min(1, screen.width / panel.width, screen.height / (panel.height + bannersHeight));
  const hasBannersBelow = wanted.y < (screen.height - panel.height) / 2;
  const above = hasBannersBelow ? 0 : bannersHeight;
  const below = bannersHeight - above;
  return {
    x: clamp(wanted.x, 0, screen.width - panel.width * shrink),
    y: clamp(wanted.y, above * shrink, screen.height - (panel.height + below) * shrink),
    shrink,
    hasBannersBelow,
  };
}
