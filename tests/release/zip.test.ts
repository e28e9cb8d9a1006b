import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../../scripts/bundle';
import { unzipInto, ZIP } from '../../scripts/resource';
import { readFolder } from '../../sim/node/folder';
import * as h from '../support/helpers';

const entries = unzipSync(readFileSync(ZIP));
const paths = Object.keys(entries).map((path) => path.replace(/^d4rk_divegear\//, ''));

describe('the zip', () => {
  it("is one folder, without sources, package.json or an owner's settings", () => {
    expect(Object.keys(entries).filter((path) => !path.startsWith('d4rk_divegear/'))).toEqual([]);
    expect(
      paths.filter((path) => /^(package|config\.jsonc|src-|sim\/|tests\/|nui\/|node_modules|\.)/.test(path)),
    ).toEqual([]);
  });

  it('has the pages that an owner needs, and none for developers', () => {
    expect(paths.filter((path) => /architecture|testing|cost|storage|CONTRIBUTING/.test(path))).toEqual([]);
    expect(paths).toEqual(
      expect.arrayContaining([
        'setup.html',
        'CHANGELOG.md',
        'docs/install.md',
        'items_for_qb_core.lua',
        'examples/divegear_bridge/server.lua',
      ]),
    );
  });

  it("sends players nothing of the setup page, which holds no owner's settings", () => {
    const sent = [...h.folder.manifest.file, ...h.folder.manifest.client_script];
    expect(sent.filter((pattern) => !/^(dist|scripts)\//.test(pattern))).toEqual([]);
    const { kit } = JSON.parse(h.folder.files['setup.html'].match(/id="data">(.*?)<\/script>/)[1]);
    expect(Object.keys(kit.folder.files).filter((path) => !/^(dist|locales|scripts)\//.test(path))).toEqual([]);
  });

  it('has every script that the manifest names, and an icon for each item', () => {
    const { manifest, items } = h.folder;
    const named = [...manifest.server_script, ...manifest.client_script, ...manifest.ui_page];
    expect(paths).toEqual(
      expect.arrayContaining([...named, ...Object.keys(items).map((name) => `images/${name}.png`), 'LICENSE']),
    );
  });

  it('has a manifest that needs OneSync and names no inventory', () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(h.folder.manifest).toMatchObject({
      fx_version: ['cerulean'],
      game: ['gta5'],
      node_version: ['22'],
      version: [version],
    });
    expect(h.folder.manifest.dependency).toEqual(['/onesync', '/server:10731']);
  });

  it('has six bare items, of which a set weighs well under the 30 kg that a player carries', () => {
    const { items } = h.folder;
    expect(Object.values(items).map((item) => [Object.keys(item).sort(), item.stack])).toEqual(
      Array(6).fill([['allowArmed', 'close', 'description', 'label', 'stack', 'weight'], false]),
    );
    expect(items.diving_gear.weight + items.diving_fill.weight + items.diving_tank_xl.weight).toBeLessThan(20_000);
  });

  it('carries the licence of everything that is bundled', () => {
    const notices = h.folder.files['THIRD-PARTY-NOTICES.txt'];
    for (const name of ['zod', '@humanwhocodes/momoa', 'leven', 'svelte', '@fontsource/barlow-semi-condensed'])
      expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
    expect(notices).toMatch(/SIL OPEN FONT LICENSE[\s\S]*Permission is hereby granted/);
  });

  it('has docs whose links lead to its own files and headings', () => {
    const read = (path) => new TextDecoder().decode(entries[`d4rk_divegear/${path}`]);
    const links = paths
      .filter((path) => path.endsWith('.md'))
      .flatMap((page) =>
        [...read(page).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]+))?\)/g)].map(([, file, anchor]) => [
          file ? posix.join(posix.dirname(page), file) : page,
          anchor,
        ]),
      );
    const hasHeading = (file, anchor) =>
      new RegExp(`^#+ ${anchor.replaceAll('-', '\\W+')}\\??$`, 'im').test(read(file));
    expect(links.length).toBeGreaterThan(10);
    expect(links.filter(([file, anchor]) => !paths.includes(file) || (anchor && !hasHeading(file, anchor)))).toEqual(
      [],
    );
  });

  it("keeps the owner's settings and texts when unzipped over an install", async () => {
    const resources = mkdtempSync(join(tmpdir(), 'divegear-'));
    mkdirSync(join(resources, 'd4rk_divegear'));
    writeFileSync(
      join(resources, 'd4rk_divegear/config.jsonc'),
      '{ tanks: { diving_tank_small: { capacity: 42 } }, texts: { en: { gear_on: "Mine" } } }',
    );
    const installed = await readFolder(unzipInto(resources));
    rmSync(resources, { recursive: true });
    const player = h.diver(h.newWorld({}, installed));
    expect(h.stateOf(player).oxygen).toBe(42);
    expect(h.lastNotice(player)).toBe('Mine');
  });
});

describe('a built checkout', () => {
  it("is a working resource under any name, and does not set off the server's yarn builder", async () => {
    const player = h.diver(h.newWorld({ resourceName: 'scuba-main', config: null }, await readFolder(ROOT)), {
      depth: 5,
    });
    player.world.run(1);
    expect(h.gaugeOf(player).depth).toBe(5);
    expect(statSync(join(ROOT, '.yarn.installed')).mtimeMs).toBeGreaterThanOrEqual(
      statSync(join(ROOT, 'package.json')).mtimeMs,
    );
  });
});
