import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildResource, packageResource, unzipInto } from '../scripts/resource';

/** Tests dive with what an owner gets: the zip, unpacked somewhere else. */
export default async function setup(project) {
  // vitest sets "test", with which Svelte would build its larger development runtime.
  const mode = process.env.NODE_ENV;
  process.env.NODE_ENV = 'production';
  await buildResource();
  process.env.NODE_ENV = mode;
  packageResource();
  const resources = mkdtempSync(join(tmpdir(), 'divegear-'));
  project.provide('installed', unzipInto(resources));
  return () => rmSync(resources, { recursive: true });
}
