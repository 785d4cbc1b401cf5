/**
 * A checker that is killed can't remove its temporary folder, so a shell waits to do it. The shell's input closes
 * when the checker ends, however that happens. Windows has no such shell, and gets no sweeper.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Writable } from 'node:stream';

export interface Sweeper {
  /** It also waits for any process that is given this as its input. */
  input: Writable;
  /** Resolves once it has gone. */
  dismiss(): Promise<void>;
}

export function startSweeper(folder: string): Sweeper | undefined {
  if (process.platform === 'win32') return undefined;
  // In a group of its own, it is spared a signal that is sent to the checker's whole group.
  const shell = spawn('/bin/sh', ['-c', 'read -r _; command -p rm -rf -- "$0"', folder], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // A sweeper that can't start is no reason to refuse the check.
  const gone = once(shell, 'exit').catch(() => undefined);
  return {
    input: shell.stdin,
    async dismiss() {
      shell.stdin.destroy();
      await gone;
    },
  };
}
