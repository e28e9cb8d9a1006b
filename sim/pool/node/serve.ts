import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { readFolder } from '../../node/folder';
import { buildSite, forBrowser } from './site';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.woff': 'font/woff',
};

/** Serves the built resource in `root` to this computer only. `configFile` is read anew for each visit. */
export async function servePool(root: string, configFile: string, port = 0): Promise<{ url: string; close(): void }> {
  const folder = await readFolder(root);
  const site = await buildSite(root, folder);

  const server = createServer(({ url = '/', headers }, response) => {
    const path = url.replace(/\?.*/, '').replace(/^\/$/, '/index.html');
    const answer = (status: number, body: string | Uint8Array): void => {
      const type = (status === 200 && TYPES[extname(path)]) || 'text/plain; charset=utf-8';
      response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(body);
    };
    // Another site could point its own name at this address to read the owner's settings.
    if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(headers.host ?? '')) return answer(403, 'Use the printed address.');
    try {
      const body = path === '/folder.json' ? JSON.stringify(forBrowser(folder, configFile)) : site.get(path);
      answer(body === undefined ? 404 : 200, body ?? 'Not found.');
    } catch (error) {
      answer(500, `Cannot read ${configFile}: ${(error as Error).message}`);
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
