import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';

const MOST_BYTES = 100_000;
const LONGEST_ENTRY = 4000;

/** Appends to `errors.log`. A full log replaces `errors.old.log`, so the two together stay small. */
export function logError(folder: string, error: unknown): void {
  const path = join(folder, 'errors.log');
  const details = (error instanceof Error && error.stack) || String(error);
  try {
    mkdirSync(folder, { recursive: true });
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    if (size > MOST_BYTES) renameSync(path, join(folder, 'errors.old.log'));
    appendFileSync(path, `${new Date().toISOString()} ${details.slice(0, LONGEST_ENTRY)}\n`);
  } catch {
    // The disk itself may be what failed, and the player has been told already.
  }
}
