import * as z from 'zod';
import { settingsSchema } from '../src-server/settings/schema';

type JsonSchema = z.core.JSONSchema.JSONSchema;

export function configSchema(): JsonSchema {
  const schema = z.toJSONSchema(settingsSchema, {
    io: 'input',
    target: 'draft-7',
    override: ({ jsonSchema }) => {
      // The server only warns about an unknown key, but an editor can underline it at once.
      if (jsonSchema.properties) jsonSchema.additionalProperties = false;
    },
  });
  const properties = { $schema: { type: 'string' as const }, ...schema.properties };
  return { ...schema, properties, allowComments: true, allowTrailingCommas: true };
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
  const { $schema: _, ...settings } = configSchema().properties as Record<string, JsonSchema>;
  const blocks = Object.entries(settings).map(([key, setting]) =>
    [
      `  // ${setting.description}${allowed(setting)}`,
      ...entryKeys(setting),
      `  // "${key}": ${JSON.stringify(setting.default, null, 1).replace(/\n */g, ' ')},`,
    ].join('\n'),
  );
  return [
    '// Copy this file to config.jsonc, remove the // before what you want to change, and restart the resource.',
    '// The values shown are the defaults. "divegear config" in the server console checks the file first.',
    '{',
    '  "$schema": "./config.schema.json",',
    '',
    blocks.join('\n\n'),
    '}',
    '',
  ].join('\n');
}
