import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildResource, packageResource, unzipInto } from '../../scripts/resource';
import { readFolder } from '../../sim/node/folder';

/** The release's tests get what an owner gets: the zip, unpacked somewhere else. */
export default async function setup(project) {
  // vitest sets "test", with which Svelte would build its larger development runtime.
  const mode = process.env.NODE_ENV;
  process.env.NODE_ENV = 'production';
  await buildResource();
  process.env.NODE_ENV = mode;
  packageResource();
  const resources = mkdtempSync(join(tmpdir(), 'divegear-'));
  const installed = unzipInto(resources);
  project.provide('installed', installed);
  project.provide('folder', await readFolder(installed));
  return () => rmSync(resources, { recursive: true });
}
