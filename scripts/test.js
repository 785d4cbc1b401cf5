/** Runs every test that this machine can, and ends by naming any that it couldn't. */
import { ensureBuilt, runNode, runScript } from './lib/project.js';
import { findChromium, findOnPath, findOrDownloadElectron, hasDisplay, runNodeWithDisplay } from './lib/runtimes.js';

function whyNoWindowTests() {
  if (!findOrDownloadElectron()) {
    return "Electron can't be downloaded. Unzip it from its releases page, and set ELECTRON_OVERRIDE_DIST_PATH to that folder.";
  }
  return hasDisplay() || findOnPath('xvfb-run') ? undefined : 'There is no display. Install Xvfb.';
}

function whyNoPageTests() {
  return findChromium() ? undefined : 'No Chrome or Chromium was found. Install one, or set CHROME_PATH to it.';
}

await runScript(async () => {
  await ensureBuilt();
  const obstacles = Object.entries({ window: whyNoWindowTests(), page: whyNoPageTests() });
  const projects = obstacles.filter(([, obstacle]) => !obstacle).map(([name]) => `--project=${name}`);

  const statuses = [runNode(['node_modules/vitest/vitest.mjs', 'run'])];
  if (projects.length > 0)
    statuses.push(runNodeWithDisplay(['node_modules/@playwright/test/cli.js', 'test', ...projects]));

  for (const [name, obstacle] of obstacles) {
    if (obstacle) console.error(`The ${name} tests did not run. ${obstacle}`);
  }
  const isIncomplete = projects.length < obstacles.length && Boolean(process.env.REQUIRE_ALL_TESTS);
  return isIncomplete || statuses.some((status) => status !== 0) ? 1 : 0;
});
