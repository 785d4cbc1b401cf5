/** Opens the real Electron app in the `window` project, and the real page in Chromium in the `page` project. */
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, chromium, expect } from '@playwright/test';
import { PAGE } from '../../scripts/lib/project.js';
import { findChromium } from '../../scripts/lib/runtimes.js';
import { temporaryFolder } from '../support/folders.js';
import { launchWindow, pairsOf, resizeWindow } from '../support/launch.js';
import { playerAt } from '../support/player.js';

async function openWindow(folder, options) {
  const { app, page } = await launchWindow(folder, options);
  return {
    ...playerAt(page),
    app,
    close: () => app.close(),
    resize: (width, height) => resizeWindow(app, page, width, height),

    /** The system's file dialog can't be driven, so it is answered for the player. */
    async savedBy(action, encoding = 'utf8') {
      const filePath = join(folder, 'export');
      rmSync(filePath, { force: true });
      await app.evaluate(({ dialog }, path) => (dialog.showSaveDialog = async () => ({ filePath: path })), filePath);
      await action();
      await expect.poll(() => existsSync(filePath)).toBe(true);
      return readFileSync(filePath, encoding);
    },

    async chooseFile(action, path) {
      await app.evaluate(({ dialog }, chosen) => (dialog.showOpenDialog = async () => ({ filePaths: [chosen] })), path);
      await action();
    },
  };
}

async function openPage(context, options) {
  const page = await context.newPage();
  await page.goto(`${pathToFileURL(PAGE)}#${new URLSearchParams(pairsOf(options))}`);
  return {
    ...playerAt(page),
    close: () => page.close(),
    resize: (width, height) => page.setViewportSize({ width, height }),

    async savedBy(action, encoding = 'utf8') {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      return readFileSync(await download.path(), encoding);
    },

    async chooseFile(action, path) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
      await chooser.setFiles(path);
    },
  };
}

export const test = base.extend({
  chrome: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const browser = project.name === 'page' ? await chromium.launch({ executablePath: findChromium() }) : undefined;
      await use(browser);
      await browser?.close();
    },
    { scope: 'worker' },
  ],

  // eslint-disable-next-line no-empty-pattern -- As above.
  folder: async ({}, use) => {
    const folder = temporaryFolder();
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  /** Another person's copy of the app, with storage of its own. */
  openElsewhere: async ({ chrome, folder }, use) => {
    const context = await chrome?.newContext({ offline: true });
    let arcade;
    await use(
      async () => (arcade = await (context ? openPage(context, {}) : openWindow(join(folder, 'elsewhere'), {}))),
    );
    await arcade?.close();
    await context?.close();
  },

  /** Each call starts the app again on the same storage. Any error in a view fails the test. */
  open: async ({ chrome, folder }, use) => {
    const context = await chrome?.newContext({ offline: true });
    const [opened, errors] = [[], []];
    await use(async (options = {}) => {
      const arcade = await (context ? openPage(context, options) : openWindow(folder, options));
      opened.push(arcade);
      arcade.page.on('pageerror', (error) => errors.push(error.message));
      await expect(arcade.page.getByRole('main')).toBeVisible();
      await arcade.resize(1280, 720);
      return arcade;
    });
    for (const arcade of opened) await arcade.close();
    await context?.close();
    expect(errors).toEqual([]);
  },
});

export { expect };
