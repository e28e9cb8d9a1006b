import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const TARGETS = { client: 'es2021', server: 'node16' };

export interface Bundles {
  /** The code, by its path in the resource. */
  files: Record<string, string>;
  /** The source files that went in. */
  inputs: string[];
}

/** Builds the client's and the server's script, in memory. */
export async function bundleScripts(plugins: esbuild.Plugin[] = []): Promise<Bundles> {
  const bundles: Bundles = { files: {}, inputs: [] };
  for (const [side, target] of Object.entries(TARGETS)) {
    const { metafile, outputFiles } = await esbuild.build({
      absWorkingDir: ROOT,
      entryPoints: [`src-${side}/main.ts`],
      bundle: true,
      write: false,
      // Neither runtime sets up `module`, and CommonJS output would shadow FiveM's `exports`.
      format: 'iife',
      target,
      // Both runtimes have class fields, which the targets' years do not.
      supported: { 'class-field': true },
      // Names stay, so that a stack trace in an owner's console can be read.
      minifySyntax: true,
      minifyWhitespace: true,
      lineLimit: 500,
      metafile: true,
      plugins,
    });
    bundles.files[`dist/${side}.js`] = outputFiles[0]?.text ?? '';
    bundles.inputs.push(...Object.keys(metafile.inputs));
  }
  return bundles;
}
