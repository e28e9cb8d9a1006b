import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  // In the game, a path that starts with a slash means the root of the resource.
  base: './',
  plugins: [
    svelte({
      configFile: false,
      // Every player downloads the page, and the usual class prefix is in it on each element and rule.
      compilerOptions: { discloseVersion: false, cssHash: ({ hash, css }) => `s${hash(css)}` },
    }),
  ],
  build: {
    outDir: '../dist/nui',
    emptyOutDir: true,
    target: 'chrome103',
    cssTarget: 'chrome103',
    modulePreload: false,
    // Flat and without hashes, so the manifest and the zip list the same files in every version.
    rolldownOptions: { output: { entryFileNames: 'hud.js', assetFileNames: '[name][extname]' } },
  },
});
