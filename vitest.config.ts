import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    reporters: ['default', './tests/no-skips.ts'],
    globalSetup: 'tests/build-once.ts',
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    chaiConfig: { truncateThreshold: 400 },
    hookTimeout: 120_000,
  },
});
