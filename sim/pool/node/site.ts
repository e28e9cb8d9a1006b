import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import * as vite from 'vite';
import type { ResourceFolder } from '../../host';

export type Site = Map<string, string | Uint8Array>;

/** In memory, so that nothing of the pool can end up in dist/ and so in the zip. */
async function bundlePage(): Promise<Site> {
  const { output } = (await vite.build({
    root: fileURLToPath(new URL('..', import.meta.url)),
    configFile: false,
    logLevel: 'warn',
    plugins: [svelte({ configFile: false })],
    build: { write: false, minify: false, modulePreload: false },
  })) as vite.Rolldown.RolldownOutput;
  return new Map(output.map((file) => [`/${file.fileName}`, file.type === 'chunk' ? file.code : file.source]));
}

/** The pool's page, and the resource's HUD and icons. Read once, so that a rebuild cannot break a running pool. */
export async function buildSite(root: string, { manifest }: ResourceFolder): Promise<Site> {
  const site = await bundlePage();
  for (const folder of [(manifest.ui_page?.[0] ?? '').replace(/\/[^/]*$/, ''), 'images']) {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      if (entry.isFile()) site.set(`/resource/${folder}/${entry.name}`, readFileSync(join(root, folder, entry.name)));
    }
  }
  return site;
}

/** Leaves out whatever else lies in a checkout's root. */
export function forBrowser(folder: ResourceFolder, configFile: string): ResourceFolder {
  const scripts = [...(folder.manifest.server_script ?? []), ...(folder.manifest.client_script ?? [])];
  const files: Record<string, string> = {};
  for (const [path, text] of Object.entries(folder.files)) {
    if (scripts.includes(path) || /^(locales\/|items_for_ox_inventory\.lua$|config\.example\.jsonc$)/.test(path)) {
      files[path] = text;
    } else if (path.startsWith('dist/')) {
      // Of the HUD's files, the simulator only asks whether the manifest packs them.
      files[path] = '';
    }
  }
  if (existsSync(configFile)) files['config.jsonc'] = readFileSync(configFile, 'utf8');
  return { ...folder, files };
}
