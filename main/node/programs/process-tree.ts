import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** Outside Windows, a process that starts a group of its own can be ended with all that it started. */
export const STARTS_OWN_GROUP = process.platform !== 'win32';

export function endProcessTree(pid: number): void {
  if (!STARTS_OWN_GROUP) {
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It had already ended.
  }
}
