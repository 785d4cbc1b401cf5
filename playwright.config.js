import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test',
  // Windows on one display would take the keyboard from each other.
  workers: 1,
  // Only guards against a hang. No test measures time.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'window', testMatch: 'e2e/**/*.spec.js', testIgnore: 'e2e/page/**' },
    { name: 'page', testMatch: 'e2e/**/*.spec.js', testIgnore: 'e2e/window/**' },
    { name: 'package', testMatch: 'package/*.spec.js' },
  ],
});
