/** Starts the real app, for the window tests, the soak and the README's pictures. */
import { _electron } from 'playwright-core';
import { root } from '../../scripts/lib/project.js';
import { appEnvironment, findElectron, ROOT_FLAGS } from '../../scripts/lib/runtimes.js';

/** `{ game: 'bunco', rule: ['rounds=1'] }` as name and value pairs, for flags or for an address. */
export function pairsOf(options) {
  return Object.entries(options).flatMap(([name, values]) => [values].flat().map((value) => [name, value]));
}

export async function launchWindow(dataDir, { args = [], ...options } = {}) {
  const flags = pairsOf({ 'data-dir': dataDir, ...options }).map(([name, value]) => `--${name}=${value}`);
  const app = await _electron.launch({
    executablePath: findElectron(),
    args: [...ROOT_FLAGS, '--disable-gpu', root, ...flags, ...args],
    env: appEnvironment(),
  });
  return { app, page: await app.firstWindow() };
}

export async function resizeWindow(app, page, width, height) {
  const window = await app.browserWindow(page);
  await window.evaluate((opened, size) => opened.setContentSize(...size), [width, height]);
  await page.waitForFunction((wanted) => innerWidth === wanted, width);
}
