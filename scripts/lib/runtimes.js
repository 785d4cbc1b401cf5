/** Finds Electron, a display and a browser. It never imports `electron`, which would start a download with no limit. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { root } from './project.js';

const ELECTRON_PACKAGE = join(root, 'node_modules/electron');
const DOWNLOAD_MILLISECONDS = 180_000;

/** Chromium refuses to start as root with its sandbox on. Nobody else gets this flag. */
export const ROOT_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

export function findElectron() {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH || join(ELECTRON_PACKAGE, 'dist');
  const names = ['electron', 'electron.exe', 'Electron.app/Contents/MacOS/Electron'];
  return names.map((name) => join(folder, name)).find(existsSync);
}

export function findOrDownloadElectron() {
  if (findElectron() || process.env.ELECTRON_OVERRIDE_DIST_PATH) return findElectron();
  console.error('Downloading Electron…');
  const installer = join(ELECTRON_PACKAGE, 'install.js');
  const { status } = spawnSync(process.execPath, [installer], { stdio: 'ignore', timeout: DOWNLOAD_MILLISECONDS });
  return status === 0 ? findElectron() : undefined;
}

export function hasDisplay() {
  if (process.platform === 'linux') return Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
  return !process.env.SSH_CONNECTION;
}

/** @param {string} name */
export function findOnPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

export function findChromium() {
  const { CHROME_PATH, PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;
  if (CHROME_PATH) return existsSync(CHROME_PATH) ? CHROME_PATH : undefined;
  return [
    ...['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'].map(findOnPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
  ].find((path) => path !== undefined && existsSync(path));
}

/** The environment for starting Electron as an app. Editors built on Electron leave this variable in their shells. */
export function appEnvironment() {
  return { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
}

/**
 * Runs Node with a display, borrowing a virtual one where there is none.
 * @param {string[]} args
 */
export function runNodeWithDisplay(args) {
  const virtual = !hasDisplay() && findOnPath('xvfb-run') ? ['xvfb-run', '-a', '-s', '-screen 0 3840x2160x24'] : [];
  const [program = '', ...rest] = [...virtual, process.execPath, ...args];
  return spawnSync(program, rest, { cwd: root, stdio: 'inherit', env: appEnvironment() }).status ?? 1;
}

/** A Python that has this module. Debian's own comes first, because python3-tk serves only that one. */
export function findPython(module = 'sys') {
  return ['/usr/bin/python3', 'python3', 'python', 'py'].find(
    (python) => spawnSync(python, ['-c', `import ${module}`]).status === 0,
  );
}
