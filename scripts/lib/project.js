/** What every script shares. It uses Node alone, because it runs before anything is installed. */
import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** With no separator at its end, which would swallow a closing quote on Windows. */
export const root = resolve(fileURLToPath(new URL('../..', import.meta.url)));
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
