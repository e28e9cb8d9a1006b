import { join } from 'node:path';
import { servePool } from '../sim/pool/node/serve';
import { ROOT } from './bundle';
import { buildResource } from './resource';

await buildResource();
const { url } = await servePool(ROOT, join(ROOT, 'config.jsonc'), Number(process.env.PORT ?? 0));
console.log(`The test pool is open at ${url}\nCtrl+C closes it.`);
