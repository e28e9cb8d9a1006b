import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buildResource, SETUP_PAGE } from './resource';

await buildResource();
const page = readFileSync(SETUP_PAGE);
const server = createServer((_request, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(page));
server.listen(Number(process.env.PORT ?? 0), '127.0.0.1', () => {
  const { port } = server.address() as AddressInfo;
  console.log(`The setup page, with the pool, is open at http://127.0.0.1:${port}/\nCtrl+C closes it.`);
});
