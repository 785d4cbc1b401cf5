/** Installs and builds whatever is missing. It uses Node alone until the dependencies are there. */
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND, PAGE, root, SOURCE_FOLDERS } from './project.js';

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
