import { bundleScripts, ROOT } from '../../scripts/bundle';
import { readFolder } from '../../sim/node/folder';

/** The checkout with the two scripts freshly built. The simulator plays the HUD's page, so that stays empty. */
async function buildFolder() {
  const [checkout, scripts] = await Promise.all([readFolder(ROOT), bundleScripts()]);
  const isLeftOver = (path) => /^(dist\/|config\.|setup\.html)/.test(path);
  const sources = Object.entries(checkout.files).filter(([path]) => !isLeftOver(path));
  return { ...checkout, files: { ...Object.fromEntries(sources), ...scripts.files, 'dist/nui/index.html': '' } };
}

export default async function setup(project) {
  const provide = async () => project.provide('folder', await buildFolder());
  await provide();
  project.onTestsRerun(provide);
}
