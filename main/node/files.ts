/** File access for the desktop app and the terminal, with failures put into words. */
import { readFile, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeFile } from 'atomically';
import { decodeText } from '../engine/decode-text';
import { Refusal } from '../engine/refusal';
import { checkFileSize } from '../engine/saved-game';
import { printable } from '../engine/words';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'its name is too long',
  EDQUOT: 'the disk is full',
};

/** Long enough to outlast a virus scanner that holds the file, short enough not to hold up play. */
const RETRY_MILLISECONDS = 1500;

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export function causeOf(code: string): string {
  return CAUSES[code] ?? `the system reported ${code}`;
}

export function explain(error: unknown, verb: string, path: string): never {
  const code = errorCode(error);
  if (code === undefined) throw error;
  throw new Refusal(`Can't ${verb} ${printable(path)}: ${causeOf(code)}.`);
}

/** Looks at the size first, so that a huge file is refused unread. */
export async function readSmallFile(path: string): Promise<string> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new Refusal(`${printable(path)} is not a file.`);
  checkFileSize(stats.size);
  return decodeText(await readFile(path));
}

/** Writes a temporary file, syncs it and renames it, so that a power cut leaves the old text or the new. */
export function writeSafely(path: string, contents: string | Uint8Array): Promise<void> {
  return writeFile(path, contents, { timeout: RETRY_MILLISECONDS });
}

export function readUserFile(path: string): Promise<string> {
  return readSmallFile(path).catch((error: unknown) => explain(error, 'read', path));
}

/** Renaming over a device would replace it, and a mistyped folder shouldn't be made. */
export async function checkWritable(path: string): Promise<void> {
  const existing = await stat(path).catch((error: unknown) =>
    errorCode(error) === 'ENAMETOOLONG' ? explain(error, 'write', path) : undefined,
  );
  if (existing && !existing.isFile()) throw new Refusal(`Can't write ${printable(path)}: it is not a file.`);
  await stat(dirname(path)).catch((error: unknown) => explain(error, 'write', path));
}

export async function writeUserFile(path: string, contents: string | Uint8Array): Promise<void> {
  await checkWritable(path);
  await writeSafely(path, contents).catch((error: unknown) => explain(error, 'write', path));
}
