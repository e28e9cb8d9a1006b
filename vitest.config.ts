import { defineConfig } from 'vitest/config';

const shared = {
  execArgv: ['--expose-gc'],
  testTimeout: 120_000,
  hookTimeout: 120_000,
  chaiConfig: { truncateThreshold: 400 },
};

export default defineConfig({
  test: {
    reporters: ['default', './tests/no-skips.ts'],
    globalSetup: 'tests/build-once.ts',
    maxWorkers: '100%',
    projects: [
      { test: { ...shared, name: 'all', include: ['tests/**/*.test.ts'], provide: { framework: 'qbox' } } },
      // What players do is the same on every inventory, so those tests run again on QBCore.
      { test: { ...shared, name: 'qbcore', include: ['tests/scenarios/*.test.ts'], provide: { framework: 'qb' } } },
    ],
  },
});
