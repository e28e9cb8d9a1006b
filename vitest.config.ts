import { defineConfig } from 'vitest/config';

const shared = {
  execArgv: ['--expose-gc'],
  // No test leaves anything behind in a module, so the files can share a worker and load the simulator once.
  isolate: false,
  testTimeout: 120_000,
  hookTimeout: 120_000,
  chaiConfig: { truncateThreshold: 400 },
};

const simulated = { ...shared, setupFiles: 'tests/support/script-errors.ts' };
const onScripts = { ...simulated, globalSetup: 'tests/support/build-scripts.ts' };

/** The scenarios that touch items, cash, jobs or a framework's menus and bars run again on QBCore. */
const ON_QBCORE =
  'tests/scenarios/play/{comings-and-goings,putting-on,refill,sets,swapping,lending,rescue,tank-rules,test-plan}.test.ts';

export default defineConfig({
  test: {
    reporters: ['default', './tests/support/no-skips.ts'],
    maxWorkers: '100%',
    // Scenarios import no source, so watch mode would not see it change.
    forceRerunTriggers: ['**/src-*/**', '**/locales/**', '**/examples/**'],
    projects: [
      { test: { ...shared, name: 'rules', include: ['tests/rules/**/*.test.ts'] } },
      {
        test: {
          ...onScripts,
          name: 'scenarios',
          include: ['tests/scenarios/**/*.test.ts'],
          provide: { framework: 'qbox' },
        },
      },
      { test: { ...onScripts, name: 'scenarios on QBCore', include: [ON_QBCORE], provide: { framework: 'qb' } } },
      { test: { ...onScripts, name: 'soak', include: ['tests/soak/*.test.ts'], provide: { framework: 'qbox' } } },
      {
        test: {
          ...simulated,
          name: 'release',
          globalSetup: 'tests/support/build-release.ts',
          include: ['tests/release/**/*.test.ts'],
          provide: { framework: 'qbox' },
        },
      },
    ],
  },
});
