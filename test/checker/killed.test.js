/** What is left when the checker is killed and has no chance to tidy up. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMAND } from '../../scripts/lib/project.js';
import { scratchFolder } from '../support/scratch';
import { folderOf, inJava } from './programs';

const PATIENTLY = { timeout: 60_000, interval: 10 };

/** The command line of each process that names this folder or works in it. */
function processesOf(folder) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const words = readFileSync(`/proc/${pid}/cmdline`, 'utf8');
      return words.includes(folder) || readlinkSync(`/proc/${pid}/cwd`).startsWith(folder) ? [words] : [];
    } catch {
      // It is no process, or has just ended.
      return [];
    }
  });
}

const SPINS_IN_JAVA = { 'Main.java': inJava('while (true) {}') };
const ENDLESS_STEP = { 'game.py': 'open("started", "w").close()\n9**9**9' };
const isRunning = (word) => (folder) => processesOf(folder).some((words) => words.includes(word));
const hasStarted = (folder) => readdirSync(folder, { recursive: true }).some((path) => path.endsWith('started'));

test.runIf(process.platform === 'linux').each([
  ["Java's runner is compiled", SPINS_IN_JAVA, isRunning('javac.Main')],
  ['a Java program is run', SPINS_IN_JAVA, isRunning('homeroom.Runner')],
  ["the machine's own Python is in one endless step", ENDLESS_STEP, hasStarted],
])('no process and no file outlives a checker that is killed while %s', async (_, work, isUnderWay) => {
  const TMPDIR = scratchFolder();
  const words = [COMMAND, 'check', 'bunco', folderOf(work), '--python'];
  const checker = spawn(process.execPath, words, { env: { ...process.env, TMPDIR } });
  await expect.poll(() => isUnderWay(TMPDIR), PATIENTLY).toBe(true);
  checker.kill('SIGKILL');
  await once(checker, 'exit');
  await expect.poll(() => processesOf(TMPDIR), PATIENTLY).toEqual([]);
  expect(readdirSync(TMPDIR)).toEqual([]);
});
