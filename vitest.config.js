import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/{unit,terminal}/**/*.test.js'],
    // Only a guard against a hang. No test measures time.
    testTimeout: 120_000,
  },
});
