import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './bundle';
import { LUA_TYPES } from './lua-types';

// Runs the Lua language server over each example, against our annotations.

/** FiveM's own functions are not annotated here. */
const SETTINGS = { 'runtime.version': 'Lua 5.4', 'diagnostics.disable': ['undefined-global'] };
const FIVEM_TYPES = '---@meta\n---@class vector3: Divegear.Position';
const WRONG_CALL = `local divegear = exports.d4rk_divegear --[[@as Divegear.ServerExports]]
divegear:setDepthLimit(1, 'licence', 'deep')`;

/** The server's findings in a folder that `fill` has filled, or null if there are none. */
function findingsIn(fill: (folder: string) => void): string | null {
  const scratch = mkdtempSync(join(tmpdir(), 'divegear-lua-'));
  const folder = join(scratch, 'workspace');
  mkdirSync(folder);
  fill(folder);
  cpSync(join(ROOT, LUA_TYPES), join(folder, 'annotations.lua'));
  writeFileSync(join(folder, 'fivem.lua'), FIVEM_TYPES);
  writeFileSync(join(folder, '.luarc.json'), JSON.stringify(SETTINGS));
  const options = [
    `--check=${folder}`,
    '--checklevel=Warning',
    `--logpath=${scratch}/log`,
    `--metapath=${scratch}/meta`,
  ];
  const { error, status, stdout } = spawnSync('lua-language-server', options, { encoding: 'utf8' });
  rmSync(scratch, { recursive: true });
  if (error) throw new Error(`lua-language-server must be on the PATH: ${error.message}`);
  return status === 0 ? null : stdout;
}

if (!findingsIn((folder) => writeFileSync(join(folder, 'wrong.lua'), WRONG_CALL))?.includes('param-type-mismatch')) {
  throw new Error('A wrong call was not found, so the annotations were not applied.');
}
for (const example of readdirSync(join(ROOT, 'examples'))) {
  const findings = findingsIn((folder) => cpSync(join(ROOT, 'examples', example), folder, { recursive: true }));
  console.log(`${example}: ${findings ?? 'no findings'}`);
  if (findings) process.exitCode = 1;
}
