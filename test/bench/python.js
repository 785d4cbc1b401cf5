import { spawnSync } from 'node:child_process';

/** The interpreter itself, since a version manager's shim would make each start slower. Undefined if there is none. */
export function machinesPython() {
  const command = process.platform === 'win32' ? 'py' : 'python3';
  return (
    spawnSync(command, ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).stdout?.trim() || undefined
  );
}
