import { DEFAULT_GEAR_ITEM, DEFAULT_TANKS } from '../../src-shared/schema/defaults';
import { anyTankHas, type Groups, rulesOf, type Settings } from '../../src-shared/settings';
import { type Finding, isObject, type Path } from './document';
import { nearest } from './suggest';

// What is doubtful in settings that are valid. These are warnings: the file is applied.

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

function emptyGroups(path: Path, groups: Groups | undefined): Finding[] {
  const says = 'names no job, so it lets nobody in. Name one, like { "police": 0 }, or remove the key.';
  return groups && Object.keys(groups).length === 0 ? [{ path, says }] : [];
}

function dutyWithoutJob({ tanks, refillStations }: Settings): Finding[] {
  const says = 'does nothing, because no job is named beside it. Add "groups": { "police": 0 }, or remove the key.';
  return [
    ...Object.entries(tanks).flatMap(([name, { onDuty, groups }]) =>
      onDuty && !groups ? [{ path: ['tanks', name, 'onDuty'], says }] : [],
    ),
    ...refillStations.flatMap(({ onDuty, groups, freeFor }, index) =>
      onDuty && !groups && !freeFor ? [{ path: ['refillStations', index, 'onDuty'], says }] : [],
    ),
  ];
}

function badKeys(settings: Settings): Finding[] {
  const isBound = { torchKey: anyTankHas(settings, 'torch'), hudKey: true, shareKey: anyTankHas(settings, 'sharing') };
  const names = (['torchKey', 'hudKey', 'shareKey'] as const).filter((name) => isBound[name]);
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

function nothingToRemove({ gearItem }: Settings, typedTanks: unknown): Finding[] {
  const builtIn = [...Object.keys(DEFAULT_TANKS), gearItem || DEFAULT_GEAR_ITEM];
  return Object.entries(isObject(typedTanks) ? typedTanks : {}).flatMap(([name, tank]) => {
    if (tank !== false || builtIn.includes(name)) return [];
    const meant = nearest(name, builtIn);
    const orMeant = meant ? ` Or did you mean ${meant}?` : '';
    return [{ path: ['tanks', name], says: `is false, but there is no such tank to remove.${orMeant}` }];
  });
}

function noStation(settings: Settings): Finding[] {
  const name = Object.keys(settings.tanks).find((tank) => rulesOf(settings, tank).refill === 'station');
  if (!name || settings.refillStations.length > 0 || settings.inventory === 'none') return [];
  const path = settings.tanks[name]?.refill ? ['tanks', name, 'refill'] : ['refill'];
  return [{ path, says: 'is "station", but there is no station. Add one to "refillStations".' }];
}

export function findAdvice(settings: Settings, typedTanks: unknown): Finding[] {
  return [
    ...nothingToRemove(settings, typedTanks),
    ...Object.entries(settings.tanks).flatMap(([name, { groups }]) => emptyGroups(['tanks', name, 'groups'], groups)),
    ...settings.refillStations.flatMap(({ groups }, index) => emptyGroups(['refillStations', index, 'groups'], groups)),
    ...dutyWithoutJob(settings),
    ...noStation(settings),
    ...badKeys(settings),
  ];
}
