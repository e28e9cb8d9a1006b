import { INVENTORY_HELP } from '../../src-shared/schema/help';
import { canServe } from '../bridge/inventory/choose';
import { plain } from '../bridge/log';
import { readResourceFile } from '../bridge/platform';
import { keepLastGoodConfig, readLastGoodConfig } from '../bridge/storage';
import { CONFIG_FILE, type Config, type ParsedConfig, parseConfig } from '../settings/config';

export interface Loaded {
  /** The defaults while diving is off. */
  config: Config;
  isOff: boolean;
  /** The file has an error, and these are the last good settings. */
  isLastGood: boolean;
  warningCount: number;
}

/** Parses the text, and checks that this server has the inventory that it needs. */
export function checkConfig(text: string | null): ParsedConfig {
  const parsed = parseConfig(text);
  const inventory = parsed.config?.settings.inventory;
  if (inventory === undefined || canServe(inventory)) return parsed;
  const error = `${CONFIG_FILE}: inventory is "${inventory}", but no such inventory is installed. ${INVENTORY_HELP}`;
  return { ...parsed, config: null, errors: [error] };
}

/** Null if there is none, or if its inventory has gone since. */
export function lastGoodConfig(): Config | null {
  const text = readLastGoodConfig();
  return text === null ? null : checkConfig(text).config;
}

/** A mistake in the file never stops the diving on a server that has once started without one. */
export function loadConfig(): Loaded {
  const text = readResourceFile(CONFIG_FILE) ?? '';
  const { config, errors, warnings, warningCount } = checkConfig(text);
  for (const line of warnings) console.warn(plain(line));
  for (const line of errors) console.error(plain(line));
  if (config) {
    keepLastGoodConfig(text || '{}');
    return { config, isOff: false, isLastGood: false, warningCount };
  }

  const lastGood = lastGoodConfig();
  console.error(
    lastGood
      ? `${CONFIG_FILE} is NOT IN USE. Diving goes on with the last good settings until it is mended and the resource restarted.`
      : `Diving is off until ${CONFIG_FILE} is mended and the resource restarted. No item is touched.`,
  );
  return {
    config: lastGood ?? (parseConfig(null).config as Config),
    isOff: !lastGood,
    isLastGood: !!lastGood,
    warningCount,
  };
}
