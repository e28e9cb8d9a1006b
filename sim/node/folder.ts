import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ResourceFolder } from '../host';
import { newLua } from './lua';

/** In a manifest, any unknown global is a function that records its values. */
const MANIFEST_PRELUDE = `
  local manifest = {}
  local function add(key)
    return function(value)
      key = type(value) == 'table' and key:gsub('ies$', 'y'):gsub('s$', '') or key
      manifest[key] = manifest[key] or {}
      for _, entry in ipairs(type(value) == 'table' and value or { value }) do table.insert(manifest[key], entry) end
    end
  end
  assert(load(source, 'fxmanifest.lua', 't', setmetatable({}, { __index = function(_, key) return add(key) end })))()
  return manifest
`;

function readFiles(root: string, folder: string): [string, string][] {
  return readdirSync(join(root, folder)).flatMap((name) => {
    const path = folder + name;
    if (statSync(join(root, path)).isFile())
      return [[path, readFileSync(join(root, path), 'utf8')] as [string, string]];
    // A checkout also holds sources, tests and packages, which a server never reads.
    return /^(dist|examples|locales|scripts)\b/.test(path) ? readFiles(root, `${path}/`) : [];
  });
}

/** Reads a resource as the server would, evaluating its Lua files with real Lua. */
export async function readFolder(root: string): Promise<ResourceFolder> {
  const files = Object.fromEntries(readFiles(root, ''));
  const lua = await newLua();
  try {
    lua.global.set('source', files['fxmanifest.lua']);
    return {
      files,
      manifest: lua.doStringSync(MANIFEST_PRELUDE),
      items: lua.doStringSync(files['items_for_ox_inventory.lua'] ?? ''),
      qbItems: lua.doStringSync(files['items_for_qb_core.lua'] ?? 'return {}'),
    };
  } finally {
    lua.global.close();
  }
}
