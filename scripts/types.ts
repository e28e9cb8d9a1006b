import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './bundle';
import { LUA_TYPES, luaTypes } from './lua-types';

writeFileSync(join(ROOT, LUA_TYPES), luaTypes());
