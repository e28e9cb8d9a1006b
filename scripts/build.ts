import { buildResource } from './resource';

await buildResource();
console.log('Built. This folder now works as a resource.');
