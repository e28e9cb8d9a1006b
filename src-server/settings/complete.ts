import { DEFAULT_PROPS, DEFAULT_TANKS, HUD_MARGIN, TORCH_KEYS } from '../../src-shared/schema/defaults';
import {
  type ParsedFile,
  type ParsedTank,
  type Placement,
  type Settings,
  type TankKind,
  torchPropKey,
} from '../../src-shared/settings';
import { foldLanguageCode, type OwnTexts } from './texts';

// Fills in what depends on other keys, for a file without mistakes.

function toKind(name: string, tank: ParsedTank, capacity: number, file: ParsedFile): TankKind {
  const { prop, maskProp, torchProp, ...keys } = tank;
  const includesGear = file.gearItem === false || name === file.gearItem || tank.includesGear === true;
  const kind: TankKind = { ...keys, capacity, includesGear };
  const complete = (own: Partial<Placement> | false, key: keyof typeof DEFAULT_PROPS): Placement | false =>
    own && { ...(file[key] || DEFAULT_PROPS[key]), ...own };
  if (prop !== undefined) kind.prop = complete(prop, 'tankProp');
  if (maskProp !== undefined) kind.maskProp = complete(maskProp, 'maskProp');
  if (torchProp !== undefined) kind.torchProp = complete(torchProp, torchPropKey(file));
  return kind;
}

function tanksOf(file: ParsedFile): Settings['tanks'] {
  const typed: ParsedFile['tanks'] = { ...DEFAULT_TANKS, ...file.tanks };
  const tanks: Settings['tanks'] = {};
  for (const [name, tank] of Object.entries(typed)) {
    const capacity = tank && (tank.capacity ?? DEFAULT_TANKS[name]?.capacity);
    if (tank && capacity) tanks[name] = toKind(name, tank, capacity, file);
  }
  return tanks;
}

export function settingsOf(file: ParsedFile, isEsx: boolean): Settings {
  const { texts, hudOffset, torchKey = TORCH_KEYS[isEsx ? 'onEsx' : 'usual'], ...keys } = file;
  const margin = (centred: string): number => (file.hudAnchor.includes(centred) ? 0 : HUD_MARGIN);
  return { ...keys, torchKey, tanks: tanksOf(file), hudOffset: hudOffset ?? [margin('center'), margin('middle')] };
}

export function textsOf(file: ParsedFile): OwnTexts {
  const texts: OwnTexts = {};
  for (const [typedCode, own] of Object.entries(file.texts)) {
    const code = foldLanguageCode(typedCode);
    texts[code] = { ...texts[code], ...own };
  }
  return texts;
}
