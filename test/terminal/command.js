import { spawn, spawnSync } from 'node:child_process';
import { COMMAND } from '../../scripts/lib/project.js';

/** Runs the built command as a real process. `words` is a list, or a line that is split at its spaces. */
export function homeroom(words, input = '') {
  const args = Array.isArray(words) ? words : words.split(' ').filter(Boolean);
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], { input, encoding: 'utf8' });
  return {
    status,
    stdout,
    stderr,
    get json() {
      return stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line));
    },
  };
}

export const startHomeroom = (...args) => spawn(process.execPath, [COMMAND, ...args]);
