/** What every script shares. It uses Node alone, because it runs before anything is installed. */
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const PAGE = join(root, 'dist/homeroom-arcade.html');
export const COMMAND = join(root, 'dist/app/homeroom.cjs');
export const SOURCE_FOLDERS = ['main', 'preload', 'renderer'];

/**
 * Runs a script's work, and ends any failure with a sentence in place of a stack trace.
 * @param {() => Promise<number | undefined>} work Gives the exit status.
 */
export async function runScript(work) {
  try {
    process.exitCode = await work();
  } catch (error) {
    console.error(error instanceof Error ? error.message : String(error));
    process.exitCode = 1;
  }
}

/** @param {string[]} args */
export function runNode(args) {
  return spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' }).status ?? 1;
}

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean } | undefined>}
 */
function lockedPackages(path) {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-return, @typescript-eslint/no-unsafe-member-access -- npm's format.
  return existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), 'utf8')).packages : {};
}

/** Goes by versions and not by dates: a copied checkout has new dates, and perhaps no network to install again. */
function ensureInstalled() {
  const installed = lockedPackages('node_modules/.package-lock.json');
  const isCurrent = Object.entries(lockedPackages('package-lock.json')).every(
    ([path, wanted]) => path === '' || wanted?.optional || installed[path]?.version === wanted?.version,
  );
  if (isCurrent) return;
  console.error('Installing dependencies…');
  // The shell finds npm.cmd on Windows. The flags undo settings inherited from an outer `npm install -g`.
  const flags = '--include=dev --global=false --location=project --dry-run=false --ignore-scripts --no-audit --no-fund';
  const { status } = spawnSync(`npm ci ${flags} --loglevel=error --prefix .`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) throw new Error('The dependencies could not be installed; the first run needs a network.');
}

export async function build() {
  ensureInstalled();
  const { bundleAll } = await import('./bundle.js');
  await bundleAll();
}

export async function ensureBuilt() {
  ensureInstalled();
  const sources = [...SOURCE_FOLDERS, 'scripts'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const newest = Math.max(
    ...[...sources, 'package.json', 'package-lock.json'].map((path) => changedAt(join(root, path))),
  );
  // The page is written last, so it stands for the whole build.
  if (changedAt(PAGE) > newest && existsSync(COMMAND)) return;
  console.error('Building…');
  await build();
}
