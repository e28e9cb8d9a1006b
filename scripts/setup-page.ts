import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import * as vite from 'vite';
import type { ResourceFolder } from '../sim/host';
import { readFolder } from '../sim/node/folder';
import type { Kit } from '../sim/pool/pool';
import { ROOT } from './bundle';

// setup.html is one file, with the built resource inside it.

/** Nothing can be loaded or sent. The simulator runs the resource's scripts with eval. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:; font-src data:";

export interface PageBundle {
  script: string;
  style: string;
  /** The source files that went in. */
  inputs: string[];
}

export async function bundleSetupPage(): Promise<PageBundle> {
  const { output } = (await vite.build({
    root: join(ROOT, 'setup'),
    configFile: false,
    logLevel: 'warn',
    plugins: [svelte({ configFile: false })],
    build: {
      write: false,
      modulePreload: false,
      cssCodeSplit: false,
      rolldownOptions: { input: join(ROOT, 'setup/main.ts') },
    },
  })) as vite.Rolldown.RolldownOutput;
  const [{ code, moduleIds }] = output;
  const style = output.map((file) => (file.type === 'asset' ? file.source : '')).join('');
  return { script: code, style, inputs: moduleIds };
}

function dataUrl(path: string, type: string): string {
  return `data:${type};base64,${readFileSync(join(ROOT, path), 'base64')}`;
}

/** A browser would take these for the end of the element, even inside a string. */
function scriptElement(attributes: string, code: string): string {
  return `<script ${attributes}>${code.replace(/<(?=\/script|!--)/gi, '\\u003c')}</script>`;
}

function hudPage(): string {
  const read = (name: string): string => readFileSync(join(ROOT, 'dist/nui', name), 'utf8');
  const style = read('index.css').replace(/\.\/([\w-]+\.woff)/g, (_url, font) =>
    dataUrl(`dist/nui/${font}`, 'font/woff'),
  );
  return read('index.html')
    .replace(/<script.*<\/script>/, () => scriptElement('type="module"', read('hud.js')))
    .replace(/<link rel="stylesheet".*>/, () => `<style>${style}</style>`);
}

/** Only what the simulator reads, so that no config.jsonc of a checkout gets in. */
function forBrowser(folder: ResourceFolder): ResourceFolder {
  const scripts = [...(folder.manifest.server_script ?? []), ...(folder.manifest.client_script ?? [])];
  const files: Record<string, string> = {};
  for (const [path, text] of Object.entries(folder.files)) {
    if (scripts.includes(path) || path.startsWith('locales/')) files[path] = text;
    // Of the HUD's files, the simulator only asks whether the manifest packs them.
    else if (path.startsWith('dist/')) files[path] = '';
  }
  return { ...folder, files };
}

/** The resource must have been built. */
export async function setupPage({ script, style }: PageBundle, notices: string): Promise<string> {
  const pictures = readdirSync(join(ROOT, 'images')).filter((name) => name.endsWith('.png'));
  const kit: Kit = {
    folder: forBrowser(await readFolder(ROOT)),
    hudPage: hudPage(),
    icons: Object.fromEntries(
      pictures.map((name) => [name.replace('.png', ''), dataUrl(`images/${name}`, 'image/png')]),
    ),
  };
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Set up d4rk_divegear</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
${scriptElement('type="application/json" id="data"', JSON.stringify({ kit, notices }))}
${scriptElement('type="module"', script)}
</body>
</html>
`;
}
