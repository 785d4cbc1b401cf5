/** Makes sure, before a check starts, that what it writes will replace nothing but its own earlier results. */
import { createHash } from 'node:crypto';
import { mkdir, readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isFolder, type FileItem } from '../check/intake/items';
import { stampIn } from '../check/reports/feedback';
import { FIRST_HEADINGS } from '../check/reports/mark-sheet';
import { RETURN_COMMENT } from '../check/reports/return-zip';
import { isSameClass, type Work } from '../check/work';
import { Refusal } from '../engine/refusal';
import { printable } from '../engine/words';
import { checkWritable, explain } from '../node/files';
import { itemAt } from '../node/programs';

/** Enough to hold a page's stamp. */
const HEAD_BYTES = 1000;

export interface Export {
  path: string;
  /** As in "a mark sheet". */
  kind: string;
  isOurs(file: FileItem): Promise<boolean>;
}

export async function fileAt(path: string): Promise<FileItem> {
  const item = await itemAt(path);
  if (isFolder(item)) throw new Refusal(`${printable(path)} is a folder, and not a file.`);
  return item;
}

const textOf = async (file: FileItem, start: number, end: number) =>
  Buffer.from(await file.read(Math.max(start, 0), end)).toString();

export const markSheetAt = (path: string): Export => ({
  path,
  kind: 'a mark sheet',
  isOurs: async (file) => (await textOf(file, 0, HEAD_BYTES)).startsWith(`\ufeff${FIRST_HEADINGS.join()},`),
});

export const returnZipAt = (path: string): Export => ({
  path,
  kind: 'a zip of feedback',
  isOurs: async (file) => (await textOf(file, file.size - RETURN_COMMENT.length, file.size)) === RETURN_COMMENT,
});

/** One name for a file, whatever links lead to it and whether or not it is there yet. */
async function placeOf(path: string): Promise<string> {
  return realpath(path).catch(async () =>
    join(await realpath(dirname(path)).catch(() => dirname(path)), basename(path)),
  );
}

const digest = (...parts: string[]) => createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 12);

/** Says which check a page is from and whose it is, without giving away a path or an id. */
export async function stampFor(game: string, path: string, { student, origin }: Work): Promise<string> {
  return `${digest(game, await placeOf(path))}-${digest(student, origin?.id ?? '')}`;
}

const stampOf = async (file: FileItem) => stampIn(await textOf(file, 0, HEAD_BYTES));

export async function pagesAt(folder: string, pages: { name: string; stamp: string }[]): Promise<Export[]> {
  await mkdir(folder, { recursive: true }).catch((error: unknown) => explain(error, 'make', folder));
  const stamps = pages.map(({ stamp }) => stamp);
  const checks = new Set(stamps.map((stamp) => stamp.split('-')[0]));
  const earlier: string[] = [];
  for (const name of await readdir(folder).catch((error: unknown) => explain(error, 'read', folder))) {
    const stamp = name.endsWith('.html') && (await fileAt(join(folder, name)).then(stampOf, () => undefined));
    if (stamp && checks.has(stamp.split('-')[0])) earlier.push(stamp);
  }
  const isSameCheck = isSameClass(earlier, stamps);
  return pages.map(({ name, stamp }) => ({
    path: join(folder, name),
    kind: "this check's page",
    isOurs: async (file) => isSameCheck && (await stampOf(file)) === stamp,
  }));
}

export async function refuseOverwrites(exports: Export[], inputs: string[]): Promise<void> {
  const read = new Set(await Promise.all(inputs.map(placeOf)));
  const written = new Set<string>();
  for (const target of exports) {
    await checkWritable(target.path);
    const [name, place] = [printable(target.path), await placeOf(target.path)];
    if (read.has(place)) throw new Refusal(`${name} is one of this check's inputs, so it won't be replaced.`);
    if (written.has(place)) throw new Refusal(`${name} is given for two results, and each needs a file of its own.`);
    written.add(place);
    const { size } = await stat(target.path).catch(() => ({ size: 0 }));
    if (size > 0 && !(await target.isOurs(await fileAt(target.path))))
      throw new Refusal(`${name} is there already and isn't ${target.kind} from homeroom, so it won't be replaced.`);
  }
}
