import * as z from 'zod';
import { SETTING_GROUPS, settingsSchema } from '../src-shared/schema/settings';

type JsonSchema = z.core.JSONSchema.JSONSchema;

export function configSchema(): JsonSchema {
  const schema = z.toJSONSchema(settingsSchema, {
    io: 'input',
    target: 'draft-7',
    override: ({ jsonSchema }) => {
      // The server only warns about an unknown text, but an editor can underline it at once.
      if (jsonSchema.properties) jsonSchema.additionalProperties = false;
    },
  });
  const properties = { $schema: { type: 'string' as const }, ...schema.properties };
  return { ...schema, properties, allowComments: true, allowTrailingCommas: true };
}

const COLUMNS = 110;

function comment(words: string): string[] {
  return (words.match(new RegExp(`\\S.{0,${COLUMNS}}(?= |$)`, 'g')) ?? []).map((line) => `  // ${line}`);
}

function allowed({ enum: choices, minimum, maximum }: JsonSchema): string {
  if (choices) return ` One of ${choices.map((choice) => JSON.stringify(choice)).join(', ')}.`;
  return minimum === undefined ? '' : ` From ${minimum} to ${maximum}.`;
}

/** The keys of one tank or one station. */
function entryKeys(setting: JsonSchema): string[] {
  if (!setting.description?.endsWith(':')) return [];
  const entry = (setting.items ?? setting.additionalProperties) as JsonSchema;
  return Object.entries((entry.anyOf?.[0] ?? entry).properties ?? {}).map(([key, schema]) => {
    const { description, default: fallback } = schema as JsonSchema;
    return `  //   ${key}: ${description}${fallback === undefined ? '' : ` Default ${fallback}.`}`;
  });
}

/** Every setting is commented out, so that a copy follows later releases' defaults. */
export function exampleConfig(): string {
  const settings = configSchema().properties as Record<string, JsonSchema>;
  const describe = (key: string): string => {
    const setting = settings[key] as JsonSchema;
    const value = JSON.stringify(setting.default ?? setting.examples?.[0], null, 1).replace(/\n */g, ' ');
    return [
      ...comment(`${setting.description}${allowed(setting)}`),
      ...entryKeys(setting),
      `  // "${key}": ${value},`,
    ].join('\n');
  };
  const blocks = Object.entries(SETTING_GROUPS).flatMap(([heading, group]) => [
    `  // ${`===== ${heading} `.padEnd(COLUMNS, '=')}`,
    ...Object.keys(group).map(describe),
  ]);
  return [
    '// Every setting, with its default. This file is not read: copy the lines that you want into config.jsonc,',
    '// without their //. Only lines that begin with a name in quotes are settings. See docs/settings.md.',
    '{',
    '  "$schema": "./config.schema.json",',
    '',
    blocks.join('\n\n'),
    '}',
    '',
  ].join('\n');
}
