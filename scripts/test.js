/** Runs every test that this machine can, and ends by naming any that it couldn't. */
import { spawnSync } from 'node:child_process';
import { ensureBuilt } from './lib/build.js';
import { runNode, runScript } from './lib/project.js';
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

function whyNoCheckerTests() {
  /** @param {string} program */
  const answers = (program) => spawnSync(program, ['--version']).status === 0;
  const hasBoth = ['python3', 'python', 'py'].some(answers) && answers('javac');
  return hasBoth ? undefined : 'They need Python 3.8 or later and JDK 11 or later. Install both, and put them on PATH.';
}

await runScript(async () => {
  await ensureBuilt();
  const obstacles = { checker: whyNoCheckerTests(), window: whyNoWindowTests(), page: whyNoPageTests() };
  const projects = /** @type {const} */ (['window', 'page']).flatMap((name) =>
    obstacles[name] ? [] : `--project=${name}`,
  );
  const left = obstacles.checker ? ['--exclude', 'test/checker/**'] : [];

  const statuses = [runNode(['node_modules/vitest/vitest.mjs', 'run', ...left])];
  if (projects.length > 0)
    statuses.push(runNodeWithDisplay(['node_modules/@playwright/test/cli.js', 'test', ...projects]));

  for (const [name, obstacle] of Object.entries(obstacles)) {
    if (obstacle) console.error(`The ${name} tests did not run. ${obstacle}`);
  }
  const isIncomplete = Object.values(obstacles).some(Boolean) && Boolean(process.env.REQUIRE_ALL_TESTS);
  return isIncomplete || statuses.some((status) => status !== 0) ? 1 : 0;
});
