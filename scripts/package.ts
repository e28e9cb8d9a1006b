import { buildResource, packageResource, ZIP } from './resource';

await buildResource();
packageResource();
console.log(ZIP);
