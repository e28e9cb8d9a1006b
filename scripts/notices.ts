import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

function packageOf(file: string): string | undefined {
  return file.replaceAll('\\', '/').match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1];
}

/** The licence of every package that has a file among those bundled. */
export function thirdPartyNotices(root: string, bundledFiles: string[]): string {
  const read = (...path: string[]): string => readFileSync(resolve(root, ...path), 'utf8').trim();
  const names = bundledFiles.flatMap((file) => packageOf(file) ?? []);
  const notices = [...new Set(names)].sort().map((name) => {
    const folder = join('node_modules', name);
    const { version, license } = JSON.parse(read(folder, 'package.json'));
    const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    // A package without a licence file gets the standard text, and the notices in its own source.
    const inSource = (): string[] =>
      bundledFiles
        .filter((bundled) => packageOf(bundled) === name)
        .flatMap((bundled) => read(bundled).match(/\/\*[\s\S]*?\*\//g) ?? [])
        .filter((comment) => comment.includes('Copyright'));
    const texts = file ? [read(folder, file)] : [read('scripts/licences', `${license}.txt`), ...inSource()];
    return `${'='.repeat(80)}\n${name} ${version} (${license})\n\n${texts.join('\n\n')}\n`;
  });
  return ['setup.html and the files in dist/ contain the following works.\n', ...notices].join('\n');
}
