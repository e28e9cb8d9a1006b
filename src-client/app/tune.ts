import { clamp, round, type Vector } from '../../src-shared/maths';
import { type Placement, rulesOf, type Settings, tankKind, torchPropKey } from '../../src-shared/settings';
import type { ClientDiveState } from '../../types/d4rk_divegear';

const USAGE = [
  'divegear tune <tank|mask|torch> <x|y|z> <metres>: moves it, such as "tune mask y 0.02"',
  'divegear tune <tank|mask|torch> <rx|ry|rz> <degrees>: turns it',
  'divegear tune beam <x|y|z> <amount>: leans the beam along that axis of the head',
  'Only you see the change, until the resource restarts. Paste the printed line into config.jsonc to keep it.',
];

/** Within the limits of the settings, so that what is printed can be pasted. */
function nudge(vector: Vector, axis: string, amount: number, limit: number): Vector {
  return vector.map((part, index) =>
    'xyz'[index] === axis ? round(clamp(part + amount, -limit, limit), 3) : part,
  ) as Vector;
}

/** A new object, which is what makes the watchdog place the prop again. */
function moved(placement: Placement, axis: string, amount: number): Placement {
  return axis.startsWith('r')
    ? { ...placement, rotation: nudge(placement.rotation, axis.slice(1), amount, 360) }
    : { ...placement, offset: nudge(placement.offset, axis, amount, 5) };
}

function line(key: string, value: unknown): string {
  return `"${key}": ${JSON.stringify(value).replace(/[,:]/g, '$& ')},`;
}

/** Changes this client's own copy of the settings, and returns the lines to print. */
export function tune(
  [part = '', axis = '', typed = '']: string[],
  settings: Settings,
  state: ClientDiveState,
): string[] {
  const amount = Number(typed.replace(',', '.'));
  const axes = part === 'beam' ? /^[xyz]$/ : /^r?[xyz]$/;
  if (!['tank', 'mask', 'torch', 'beam'].includes(part) || !axes.test(axis) || !typed || !Number.isFinite(amount))
    return USAGE;
  if (!state.worn) return ['Put the gear on first.'];

  if (part === 'beam') {
    const direction = nudge(settings.torchDirection, axis, amount, 1);
    if (!direction.some(Boolean)) return ['That would leave the beam without a direction. Add to another axis first.'];
    settings.torchDirection = direction;
    return [line('torchDirection', direction)];
  }
  const ownKey = part === 'tank' ? 'prop' : part === 'mask' ? 'maskProp' : 'torchProp';
  const key = part === 'torch' ? torchPropKey(settings) : part === 'mask' ? 'maskProp' : 'tankProp';
  const placement = rulesOf(settings, state.tank)[ownKey];
  if (!placement) return [`The ${part} is switched off in the settings.`];
  const kind = tankKind(settings, state.tank);
  if (kind?.[ownKey]) {
    kind[ownKey] = moved(placement, axis, amount);
    return [`This goes into the entry of ${state.tank} in "tanks".`, line(ownKey, kind[ownKey])];
  }
  settings[key] = moved(placement, axis, amount);
  return [line(key, settings[key])];
}
