import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../../scripts/bundle';

const SOURCES = ['src-client', 'src-server', 'src-shared', 'nui'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((path) => /\.(ts|svelte)$/.test(path))
    .map((path) => [`${folder}/${path.replaceAll('\\', '/')}`, readFileSync(join(ROOT, folder, path), 'utf8')]),
);
const filesWith = (pattern) => SOURCES.filter(([, text]) => pattern.test(text)).map(([path]) => path);

/** From the top down. A side's main.ts stands above all of its folders. */
const ORDERS = {
  'src-server': ['main.ts', 'api', 'actions', 'diver', 'players', 'tanks', 'bridge', 'settings', 'rules'],
  'src-client': ['main.ts', 'app', 'ui', 'effects', 'senses', 'bridge', 'rules'],
};
const IMPORTS = SOURCES.flatMap(([path, text]) =>
  [...text.matchAll(/from '(\.[^']*)'/g)].map(([, target]) => [path, posix.join(posix.dirname(path), target)]),
);

describe('the source', () => {
  it.each(Object.entries(ORDERS))('in %s imports only from its own folder and those below', (side, order) => {
    const rankOf = (path) => order.indexOf(path.split('/')[1]);
    const within = IMPORTS.filter((paths) => paths.every((path) => path.startsWith(side)));
    expect(within.length).toBeGreaterThan(50);
    expect(within.filter(([from, to]) => rankOf(from) === -1 || rankOf(to) < rankOf(from))).toEqual([]);
  });

  it('of client, server and HUD meets only in src-shared', () => {
    const topOf = (path) => path.split('/')[0];
    const isShared = (path) => ['src-shared', 'types', 'locales'].includes(topOf(path));
    expect(IMPORTS.filter(([from, to]) => topOf(from) !== topOf(to) && !isShared(to))).toEqual([]);
  });

  it('names an inventory, a framework or a UI resource only in an adapter', () => {
    const named = filesWith(
      /\box_(inventory|lib|target|core)\b|qb-(core|inventory|menu|target)|qbx_core|QBCore|\besx:/,
    );
    expect(named).toContain('src-server/bridge/inventory/qb.ts');
    expect(named.filter((path) => !/\/bridge\/(inventory|bank|framework|ui)\b|schema\/help/.test(path))).toEqual([]);
  });

  it('gives each type a name of its own', () => {
    const scripts = SOURCES.filter(([path]) => path.endsWith('.ts'));
    const names = scripts.flatMap(([, text]) => [...text.matchAll(/^(?:export )?(?:interface|type|class) (\w+)/gm)]);
    const typeNames = names.map(([, name]) => name);
    expect(typeNames).toContain('Supply');
    expect(typeNames.filter((name, index) => typeNames.indexOf(name) !== index)).toEqual([]);
  });

  it('calls natives only in bridge/', () => {
    const calling = filesWith(
      /(?<![\w.]|new )(Get|Set|Is|Does|Register|Load|Add|Draw|Delete|Send)[A-Z]\w+\(|\bPlayer(Id|PedId)?\(/,
    );
    expect(calling).toContain('src-client/bridge/lungs.ts');
    expect(calling.filter((path) => !/\/bridge\/|^nui\//.test(path))).toEqual([]);
  });
});
