import * as z from 'zod';
import { SETTING_GROUPS, settingsSchema } from '../src-shared/schema/settings';

type JsonSchema = z.core.JSONSchema.JSONSchema;

export function configSchema(): JsonSchema {
  const schema = z.toJSONSchema(settingsSchema, {
    io: 'input',
    target: 'draft-7',
    override: ({ jsonSchema }) => {
      // They are for the setup page's form.
      delete jsonSchema.options;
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

function wordsOf({ title, description }: JsonSchema): string {
  return title ? `${title}. ${description}` : String(description);
}

function allowed({ enum: choices, minimum, maximum, anyOf, propertyNames, title }: JsonSchema): string {
  if (title && propertyNames) return ' Like { "police": 0 }.';
  if (anyOf?.[0]?.type === 'string') return ' For none, write false.';
  if (anyOf?.[1]?.type === 'boolean' && anyOf[1].const === undefined) return ' Write true or false.';
  if (choices) return ` One of ${choices.map((choice) => JSON.stringify(choice)).join(', ')}.`;
  return minimum === undefined ? '' : ` From ${minimum} to ${maximum}.`;
}

/** The keys of one tank or one station. */
function entryKeys(setting: JsonSchema): string[] {
  if (!setting.description?.endsWith(':')) return [];
  const entry = (setting.items ?? setting.additionalProperties) as JsonSchema;
  return Object.entries((entry.anyOf?.[0] ?? entry).properties ?? {}).map(([key, schema]) => {
    const { default: fallback } = schema as JsonSchema;
    return `  //   ${key}: ${wordsOf(schema as JsonSchema)}${allowed(schema as JsonSchema)}${fallback === undefined ? '' : ` Default ${fallback}.`}`;
  });
}

/** Every setting is commented out, so that a copy follows later releases' defaults. */
export function exampleConfig(): string {
  const settings = configSchema().properties as Record<string, JsonSchema>;
  const describe = (key: string): string => {
    const setting = settings[key] as JsonSchema;
    const value = JSON.stringify(setting.default ?? setting.examples?.[0], null, 1).replace(/\n */g, ' ');
    return [
      ...comment(`${wordsOf(setting)}${allowed(setting)}`),
      ...entryKeys(setting),
      `  // "${key}": ${value},`,
    ].join('\n');
  };
  const blocks = Object.entries(SETTING_GROUPS).flatMap(([heading, group]) => [
    `  // ${`===== ${heading} `.padEnd(COLUMNS, '=')}`,
    ...Object.keys(group).map(describe),
  ]);
  return [
    '// Every setting, with its default. setup.html writes config.jsonc for you, and this file is not read.',
    '// To edit by hand, copy a line that begins with a name in quotes into config.jsonc, without its //.',
    '{',
    '  "$schema": "./config.schema.json",',
    '',
    blocks.join('\n\n'),
    '}',
    '',
  ].join('\n');
}
