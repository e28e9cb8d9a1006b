import type { Placement } from './values';

// The defaults that other code needs too.

export const DEFAULT_TANKS: Record<string, { capacity: number }> = {
  diving_tank_small: { capacity: 300 },
  diving_tank_medium: { capacity: 600 },
  diving_tank_large: { capacity: 900 },
  diving_tank_xl: { capacity: 1200 },
};

export const DEFAULT_GEAR_ITEM = 'diving_gear';

export const DEFAULT_PROPS = {
  tankProp: { model: 'p_s_scuba_tank_s', bone: 24818, offset: [-0.25, -0.25, 0], rotation: [180, 90, 0] },
  maskProp: { model: 'p_d_scuba_mask_s', bone: 12844, offset: [0, 0, 0], rotation: [180, 90, 0] },
  // The model shines along its own -y, and the head's forward is +y.
  headTorchProp: { model: 'prop_cs_police_torch', bone: 31086, offset: [0.08, 0.02, 0.11], rotation: [0, 0, 180] },
  handTorchProp: { model: 'prop_cs_police_torch_02', bone: 28422, offset: [0, 0, 0], rotation: [0, 0, 100] },
} satisfies Record<string, Placement>;

export const HUD_ANCHORS = [
  'top-left',
  'top-center',
  'top-right',
  'middle-left',
  'middle-right',
  'bottom-left',
  'bottom-center',
  'bottom-right',
] as const;

/** On ESX, J opens a stock menu that takes the keyboard. */
export const TORCH_KEYS = { usual: 'J', onEsx: 'Y' };

export const HUD_MARGIN = 32;
export const HUD_COLORS = {
  panel: '#06121c',
  text: '#ffffff',
  normal: '#7fdbff',
  caution: '#ffd23f',
  danger: '#ff7a66',
};
