import english from '../../locales/en.json';
import { LANGUAGE_HELP } from '../../src-shared/schema/help';
import type { Groups, Settings } from '../../src-shared/settings';
import type { TextKey, Texts } from '../../src-shared/texts';
import type { Finding, Ignored, Path } from './read';

// What is wrong with settings that are valid.

const CAPACITY_HELP = 'Set a tank\'s "capacity" instead, like "tanks": { "diving_gear": { "capacity": 300 } }.';

/** What other resources call our keys. */
export const OTHER_NAMES: Record<string, string[]> = {
  ...Object.fromEntries(['price', 'cost', 'fee', 'refillprice'].map((name) => [name, ['pricePerMinute']])),
  ...Object.fromEntries(['coords', 'coord', 'pos', 'location'].map((name) => [name, ['position']])),
  ...Object.fromEntries(['job', 'jobs', 'gang', 'gangs', 'requiredjob'].map((name) => [name, ['groups']])),
  ...Object.fromEntries(['language', 'lang', 'locale'].map((name) => [name, [LANGUAGE_HELP]])),
  ...Object.fromEntries(['startingoxygenlevel', 'fulltank'].map((name) => [name, ['capacity', CAPACITY_HELP]])),
  stations: ['refillStations'],
  hudposition: ['hudAnchor'],
  units: ['hudUnits'],
  oxygen: ['capacity'],
  free: ['freeFor'],
};

/** FiveM's names for the keys of a keyboard. */
const KEY_NAME = new RegExp(
  `^(${[
    '[A-Z0-9]?|F([1-9]|1\\d|2[0-4])|NUMPAD(\\d|EQUALS|ENTER)|OEM_([1-7]|102)|RAGE_EXTRA[1-4]|CHATPAD_(GREEN|ORANGE)_SHIFT',
    '[LR](WIN|SHIFT|CONTROL|MENU|BRACKET)|BACK|TAB|RETURN|PAUSE|CAPITAL|ESCAPE|SPACE|PAGEUP|PRIOR|PAGEDOWN|NEXT|END',
    'HOME|LEFT|UP|RIGHT|DOWN|SYSRQ|SNAPSHOT|INSERT|DELETE|APPS|MULTIPLY|ADD|SUBTRACT|DECIMAL|DIVIDE|NUMLOCK|SCROLL',
    'SEMICOLON|EQUALS|PLUS|COMMA|MINUS|PERIOD|SLASH|GRAVE|BACKSLASH|APOSTROPHE',
  ].join('|')})$`,
  'i',
);
const RESTRICTION = /group|job|gang|grade|rank|role|perm|allow|restrict|whitelist|only|price|cost|fee|free/i;
/** At 1080p: the screen, and the gauge at scale 1. */
const SCREEN_PIXELS = [1920, 1080];
const HUD_PIXELS = [370, 205];

/** Closes each tank and station that an ignored key would have restricted or priced. Returns what was closed. */
export function closeDoubtful({ tanks, refillStations }: Settings, ignored: Ignored[]): Finding[] {
  const closed = new Map<{ closed?: boolean }, Path>();
  for (const { path, value, meant } of ignored) {
    const [list, entry, ...inner] = path;
    const kinds = new Map(Object.entries(tanks));
    const target =
      list === 'refillStations' ? refillStations[entry as number] : list === 'tanks' && kinds.get(String(entry));
    if (target && inner.length > 0 && RESTRICTION.test(`${String(inner.at(-1))} ${meant}`))
      closed.set(target, path.slice(0, 2));

    // A whole entry or block that is ignored takes its restrictions with it.
    const lost =
      path.length === 1 ? Object.entries(value ?? {}) : list === 'tanks' && path.length === 2 ? [[entry, value]] : [];
    for (const [name, keys] of lost as [string, object | null][]) {
      const kind = kinds.get(name);
      if (kind && !kind.groups && RESTRICTION.test(Object.keys(keys ?? {}).join())) closed.set(kind, ['tanks', name]);
    }
  }
  return [...closed].map(([target, path]) => {
    target.closed = true;
    return {
      path,
      says: 'is closed to everyone until its ignored key is mended, which looks like a restriction or a price.',
    };
  });
}

function emptyGroups(path: Path, groups: Groups | undefined): Finding[] {
  const says = 'names no job, so it lets nobody in. Name one, like { "police": 0 }, or remove the key.';
  return groups && Object.keys(groups).length === 0 ? [{ path, says }] : [];
}

function badKeys(settings: Settings): Finding[] {
  const names = (['torchKey', 'hudKey', 'shareKey'] as const).filter((name) => settings.sharing || name !== 'shareKey');
  return names.flatMap((name) => {
    const key = settings[name].toUpperCase();
    const twin = names.find((other) => key && settings[other].toUpperCase() === key);
    if (!KEY_NAME.test(key))
      return [
        { path: [name], says: `is "${settings[name]}", which is no key. Use a name like "J", "F7" or "NUMPAD5".` },
      ];
    return twin && twin !== name
      ? [{ path: [twin], says: `is "${key}", and so is ${name}. Give one of them another key.` }]
      : [];
  });
}

function offScreen({ hudAnchor, hudOffset, hudScale }: Settings): Finding[] {
  const isOff = hudOffset.some((offset, axis) => {
    const screen = SCREEN_PIXELS[axis] as number;
    const size = hudScale * (HUD_PIXELS[axis] as number);
    const start = hudAnchor.includes(axis === 0 ? 'center' : 'middle') ? (screen - size) / 2 + offset : offset;
    return start < -size / 5 || start > screen - 0.8 * size;
  });
  return isOff
    ? [{ path: ['hudOffset'], says: `is [${hudOffset.join(', ')}], which puts the HUD off a 1920 by 1080 screen.` }]
    : [];
}

function strayPlaceholders(texts: Record<string, Partial<Texts>>): Finding[] {
  return Object.entries(texts).flatMap(([language, own]) =>
    Object.entries(own).flatMap(([key, text]) => {
      const original = english[key as TextKey];
      return (text.match(/\{\w+\}/g) ?? [])
        .filter((placeholder) => original && !original.includes(placeholder))
        .map((stray) => ({
          path: ['texts', language, key],
          says: `has ${stray}, which "${original}" does not offer.`,
        }));
    }),
  );
}

export function findAdvice(settings: Settings, texts: Record<string, Partial<Texts>>): Finding[] {
  return [
    ...Object.entries(settings.tanks).flatMap(([name, { groups }]) => emptyGroups(['tanks', name, 'groups'], groups)),
    ...settings.refillStations.flatMap(({ groups }, index) => emptyGroups(['refillStations', index, 'groups'], groups)),
    ...badKeys(settings),
    ...offScreen(settings),
    ...strayPlaceholders(texts),
  ];
}
