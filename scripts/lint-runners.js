/** Lints and type-checks the checker's two runners. It needs ruff and a JDK on PATH. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, runNode, runScript } from './lib/project.js';

const PYTHON = join(root, 'main/check/running/python');
const JAVA = join(root, 'main/check/running/java/homeroom');

/**
 * @param {string} program
 * @param {string[]} args
 */
function run(program, args) {
  const { error, status } = spawnSync(program, args, { stdio: 'inherit' });
  if (error) throw new Error(`${program} could not be started. Install it, and put it on PATH.`);
  return status;
}

await runScript(() => {
  const classes = mkdtempSync(join(tmpdir(), 'homeroom-lint-'));
  try {
    const sources = readdirSync(JAVA).map((name) => join(JAVA, name));
    const statuses = [
      run('ruff', ['check', '--no-cache', PYTHON]),
      run('ruff', ['format', '--no-cache', '--check', PYTHON]),
      runNode(['node_modules/pyright/index.js', '--warnings', '--project', PYTHON]),
      run('javac', ['-Xlint:all', '-Werror', '--release', '11', '-d', classes, ...sources]),
    ];
    return Promise.resolve(statuses.some((status) => status !== 0) ? 1 : 0);
  } finally {
    rmSync(classes, { recursive: true });
  }
});
