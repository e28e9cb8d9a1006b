import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, it } from 'vitest';
import { LUA_TYPES, luaTypes } from '../../scripts/lua-types';
import { readDoc } from '../support/docs';
import * as h from '../support/helpers';

const shipped = readFileSync(join(inject('installed'), LUA_TYPES), 'utf8');

it('the Lua annotations are those that "npm run types" makes', { timeout: 30_000 }, () => {
  expect(shipped).toBe(luaTypes());
});

it('they have every export of the built resource, and every event of the manual', () => {
  const player = h.diver(h.newWorld());
  const annotated = (side) =>
    [...shipped.matchAll(new RegExp(`function ${side}Exports:(\\w+)`, 'g'))].map(([, name]) => name);
  expect(annotated('Server').sort()).toEqual([...player.world.runtime.exports.keys()].sort());
  expect(annotated('Client').sort()).toEqual([...player.runtime.exports.keys()].sort());
  const events = readDoc('api.md').match(/d4rk_divegear:(?!\w+\()\w+/g);
  expect(events.filter((event) => !shipped.includes(`---${event} is a`))).toEqual([]);
});
