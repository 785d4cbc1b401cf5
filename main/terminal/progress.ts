/** A bar on standard error, where that is a terminal. */
const WIDTH = 30;
const LONGEST_LABEL = 16;

export function showProgress(done: number, label: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r[${'#'.repeat(done * WIDTH).padEnd(WIDTH)}] ${label}`);
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${' '.repeat(WIDTH + LONGEST_LABEL)}\r`);
}
