import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/{unit,terminal,checker}/**/*.test.js'],
    // Only a guard against a hang. No test measures time.
    testTimeout: 300_000,
  },
});
