import { plain } from '../../src-shared/texts';
import { canServe } from '../bridge/inventory/choose';
import { isEsxInstalled } from '../bridge/inventory/ox-cores';
import { readResourceFile } from '../bridge/platform';
import { keepLastGoodConfig, readLastGoodConfig } from '../bridge/storage';
import {
  CONFIG_FILE,
  type Config,
  defaultConfig,
  type Installation,
  type ParsedConfig,
  parseConfig,
  parseLeniently,
  refused,
} from '../settings/config';

/** What editors make of the name. Windows hides the last ending of each. */
const WRONG_NAMES = ['config.json', 'config.jsonc.txt', 'config.json.txt', 'config.jsonc.jsonc'];

const NO_INVENTORY =
  'No inventory that works by itself is installed. Open setup.html from the zip, choose your inventory or none, ' +
  `and put the ${CONFIG_FILE} that it gives you into the folder of this resource.`;

export interface Loaded {
  /** The defaults while diving is off. */
  config: Config;
  isOff: boolean;
  /** The file has an error, and these are the last good settings. */
  isLastGood: boolean;
  warningCount: number;
}

function thisServer(): Installation {
  return { canServe, isEsx: isEsxInstalled() };
}

/** Null if there is none, or if its inventory has gone since. */
export function lastGoodConfig(): Config | null {
  const text = readLastGoodConfig();
  const config = text === null ? null : parseLeniently(text, thisServer());
  return config && canServe(config.settings.inventory) ? config : null;
}

/** Reads and checks the owner's file, and stores nothing. `text` is null if there is no file. */
export function checkConfigFile(): ParsedConfig & { text: string | null } {
  const text = readResourceFile(CONFIG_FILE);
  const parsed = parseConfig(text ?? '', thisServer());
  const wrongName = WRONG_NAMES.find((name) => readResourceFile(name) !== null);
  if (!parsed.isEmpty) {
    const warnings = wrongName ? [`${wrongName} is not read: only ${CONFIG_FILE} is.`] : [];
    const warningCount = parsed.warningCount + warnings.length;
    return { ...parsed, text, warnings: [...warnings, ...parsed.warnings], warningCount };
  }

  const state = `${CONFIG_FILE} is ${text === null ? 'missing' : 'empty'}`;
  if (wrongName) return { ...refused([`${state}, but there is a ${wrongName}. Rename it to ${CONFIG_FILE}.`]), text };
  if (!lastGoodConfig()?.hasSettings) return { ...(parsed.config ? parsed : refused([NO_INVENTORY])), text };
  return { ...refused([`${state}, but it had settings. Put it back, or write {} in it for the defaults.`]), text };
}

/** A mistake in the file never stops the diving on a server that has once started without one. */
export function loadConfig(): Loaded {
  const { text, config, isEmpty, errors, warnings, warningCount } = checkConfigFile();
  for (const line of warnings) console.warn(plain(line));
  for (const line of errors) console.error(plain(line));
  if (config) {
    keepLastGoodConfig(isEmpty || text === null ? '{}' : text);
    return { config, isOff: false, isLastGood: false, warningCount };
  }

  const lastGood = lastGoodConfig();
  const until = `until ${CONFIG_FILE} is ${text === null ? 'there' : 'mended'} and the resource restarted`;
  console.error(
    lastGood
      ? `${CONFIG_FILE} is NOT IN USE. Diving goes on with the last good settings ${until}.`
      : `Diving is off ${until}. No item is touched.`,
  );
  return { config: lastGood ?? defaultConfig(), isOff: !lastGood, isLastGood: lastGood !== null, warningCount };
}
