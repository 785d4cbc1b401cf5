/** Runs every test that this machine can, and ends by naming any that it couldn't. */
import { spawnSync } from 'node:child_process';
import { ensureBuilt } from './lib/build.js';
import { runNode, runScript } from './lib/project.js';
import {
  findChromium,
  findOnPath,
  findOrDownloadElectron,
  findPython,
  hasDisplay,
  runNodeWithDisplay,
} from './lib/runtimes.js';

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
  const hasBoth = findPython() && spawnSync('javac', ['--version']).status === 0;
  return hasBoth ? undefined : 'They need Python 3.8 or later and JDK 11 or later. Install both, and put them on PATH.';
}

function whyNoNewestJavaTests() {
  return process.env.NEWEST_JAVA ? undefined : 'Set NEWEST_JAVA to the folder of JDK 25 or later.';
}

function whyNoTkTests() {
  // They use Xvfb, so other systems can't be asked for them.
  if (process.platform !== 'linux' || (findPython('tkinter') && findOnPath('xvfb-run'))) return undefined;
  return "They need Xvfb, and a Python with tkinter, such as Debian's python3-tk.";
}

await runScript(async () => {
  await ensureBuilt();
  const obstacles = {
    checker: whyNoCheckerTests(),
    'JDK 25': whyNoNewestJavaTests(),
    'real turtle': whyNoTkTests(),
    window: whyNoWindowTests(),
    page: whyNoPageTests(),
  };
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
