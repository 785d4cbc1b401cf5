/** Starts the real app, for the window tests, the soak and the README's pictures. */
import { _electron } from 'playwright-core';
import { root } from '../../scripts/lib/project.js';
import { appEnvironment, findElectron, ROOT_FLAGS } from '../../scripts/lib/runtimes.js';

/** Room for any system's title bar, menu and borders. */
const FRAME = 100;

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

/** Windows and macOS cap a window at the screen, so a size that doesn't fit is emulated in the page. */
export async function resizeWindow(app, page, width, height) {
  const room = await app.evaluate(({ screen }) => screen.getPrimaryDisplay().workAreaSize);
  if (page.viewportSize() || width + FRAME > room.width || height + FRAME > room.height) {
    await page.setViewportSize({ width, height });
  } else {
    const window = await app.browserWindow(page);
    await window.evaluate((opened, size) => opened.setContentSize(...size), [width, height]);
  }
  await page.waitForFunction((wanted) => innerWidth === wanted, width);
}
