/** Files and folders on a disk, for the checker to read. Nothing here writes. */
import { open, readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { fileOf, type Item } from '../../check/intake/items';
import { Refusal } from '../../engine/refusal';
import { printable } from '../../engine/words';
import { explain } from '../files';

async function readPiece(path: string, start: number, end: number): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(new Uint8Array(end - start), 0, end - start, start);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** A link is followed only at the top, where the teacher put it. Inside a student's work it could lead anywhere. */
async function listFolder(path: string, followsLinks: boolean): Promise<Item[]> {
  const entries = await readdir(path, { withFileTypes: true });
  const wanted = entries.filter((entry) => entry.isFile() || entry.isDirectory() || entry.isSymbolicLink());
  const link = (name: string) =>
    Promise.resolve({ ...fileOf(name, 0, () => Promise.resolve(new Uint8Array())), isLink: true });
  const unreadable =
    (name: string) =>
    (error: Error): Item => ({ name, size: 0, read: () => Promise.reject(error) });
  return Promise.all(
    wanted.map((entry) =>
      entry.isSymbolicLink() && !followsLinks
        ? link(entry.name)
        : itemAt(join(path, entry.name)).catch(unreadable(entry.name)),
    ),
  );
}

/** `isClass` says that a folder's entries are each somebody's work. */
export async function itemAt(path: string, isClass = false): Promise<Item> {
  const cantRead = (error: unknown) => explain(error, 'read', path);
  const stats = await stat(path).catch(cantRead);
  const [name, { size }] = [basename(resolve(path)), stats];
  if (stats.isDirectory()) return { name, list: () => listFolder(path, isClass).catch(cantRead) };
  if (!stats.isFile()) throw new Refusal(`${printable(path)} is not a file or a folder.`);
  return {
    name,
    size,
    path,
    read: (start = 0, end = size) => readPiece(path, start, Math.min(end, size)).catch(cantRead),
  };
}
