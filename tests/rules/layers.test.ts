import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../../scripts/bundle';

const SOURCES = ['src-client', 'src-server', 'src-shared', 'nui'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((path) => /\.(ts|svelte)$/.test(path))
    .map((path) => [`${folder}/${path.replaceAll('\\', '/')}`, readFileSync(join(ROOT, folder, path), 'utf8')]),
);
const filesWith = (pattern) => SOURCES.filter(([, text]) => pattern.test(text)).map(([path]) => path);

describe('the source', () => {
  it('names an inventory, a framework or a UI resource only in an adapter', () => {
    const named = filesWith(
      /\box_(inventory|lib|target|core)\b|qb-(core|inventory|menu|target)|qbx_core|QBCore|\besx:/,
    );
    expect(named).toContain('src-server/bridge/inventory/qb.ts');
    expect(named.filter((path) => !/\/bridge\/(inventory|ui)\b|schema\/help/.test(path))).toEqual([]);
  });

  it('calls natives only in game/ and bridge/', () => {
    const calling = filesWith(
      /(?<![\w.]|new )(Get|Set|Is|Does|Register|Load|Add|Draw|Delete|Send)[A-Z]\w+\(|\bPlayer(Id|PedId)?\(/,
    );
    expect(calling).toContain('src-client/game/lungs.ts');
    expect(calling.filter((path) => !/\/(game|bridge)\/|^nui\//.test(path))).toEqual([]);
  });
});
