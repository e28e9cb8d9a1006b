import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import * as vite from 'vite';
import { bundleScripts, ROOT } from './bundle';
import { findTooNew } from './chromium-103';
import { configSchema, exampleConfig } from './example-config';
import { thirdPartyNotices } from './notices';
import { bundleSetupPage, setupPage } from './setup-page';

const NAME = 'd4rk_divegear';
export const ZIP = join(ROOT, 'release', `${NAME}.zip`);
export const SETUP_PAGE = join(ROOT, 'setup.html');

const OWNER_PAGES = [
  'install',
  'switching-over',
  'playing',
  'settings',
  'gear',
  'pool',
  'troubleshooting',
  'api',
  'own-inventory',
  'own-ui',
];
const EXAMPLES = ['bridge', 'job', 'notices', 'rescue'].map((name) => `examples/divegear_${name}`);

async function bundleHud(): Promise<string[]> {
  const result = await vite.build({ configFile: join(ROOT, 'nui/vite.config.ts'), logLevel: 'warn' });
  const tooNew = findTooNew(join(ROOT, 'dist/nui'));
  if (tooNew.length > 0) throw new Error(`The HUD would not run in the game's Chromium 103:\n${tooNew.join('\n')}`);
  return (result as vite.Rolldown.RolldownOutput).output.flatMap((file) =>
    file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
  );
}

export async function buildResource(): Promise<void> {
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  mkdirSync(join(ROOT, 'dist'));
  const [scripts, hudInputs, page] = await Promise.all([bundleScripts(), bundleHud(), bundleSetupPage()]);
  for (const [path, code] of Object.entries(scripts.files)) writeFileSync(join(ROOT, path), code);
  writeFileSync(join(ROOT, 'config.example.jsonc'), exampleConfig());
  writeFileSync(join(ROOT, 'config.schema.json'), `${JSON.stringify(configSchema(), null, 2)}\n`);
  const notices = thirdPartyNotices(ROOT, [...scripts.inputs, ...hudInputs, ...page.inputs]);
  writeFileSync(join(ROOT, 'THIRD-PARTY-NOTICES.txt'), notices);
  writeFileSync(SETUP_PAGE, await setupPage(page, notices));
  // The server runs yarn in a resource whose package.json is newer than this file.
  writeFileSync(join(ROOT, '.yarn.installed'), '');
}

function filesIn(folder: string, ending = ''): string[] {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith(ending))
    .map((entry) => `${folder}/${entry.name}`);
}

/** A link to a page that is only in the repository becomes words that say so. */
function contentOf(file: string, packed: string[]): Uint8Array {
  const bytes = readFileSync(join(ROOT, file));
  if (!file.endsWith('.md')) return bytes;
  const unlink = (link: string, words: string, target: string): string =>
    packed.includes(posix.join(posix.dirname(file), target)) ? link : `${words} (in the source repository)`;
  return Buffer.from(bytes.toString().replace(/\[([^\]]+)\]\((?!http)([^)#]+)[^)]*\)/g, unlink));
}

/** Zips a list, so that neither package.json nor an owner's config.jsonc can get in. */
export function packageResource(): void {
  const files = [
    'setup.html',
    'fxmanifest.lua',
    'items_for_ox_inventory.lua',
    'items_for_qb_core.lua',
    'config.example.jsonc',
    'config.schema.json',
    'README.md',
    'CHANGELOG.md',
    'LICENSE',
    'THIRD-PARTY-NOTICES.txt',
    'scripts/unbuilt.js',
    'docs/hud.png',
    ...OWNER_PAGES.map((page) => `docs/${page}.md`),
    ...['dist', 'dist/nui', 'locales', 'types', ...EXAMPLES].flatMap((folder) => filesIn(folder)),
    ...filesIn('images', '.png'),
  ];
  mkdirSync(dirname(ZIP), { recursive: true });
  writeFileSync(ZIP, zipSync(Object.fromEntries(files.map((file) => [`${NAME}/${file}`, contentOf(file, files)]))));
}

/** Unzips the package as an owner would, and returns the resource's folder. */
export function unzipInto(resourcesFolder: string): string {
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(ZIP)))) {
    mkdirSync(dirname(join(resourcesFolder, path)), { recursive: true });
    writeFileSync(join(resourcesFolder, path), bytes);
  }
  return join(resourcesFolder, NAME);
}
