/** Finds students' work on disk, and reads it. Nothing here writes to a student's folder. */
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, extname, join, resolve } from 'node:path';
import { Refusal } from '../../engine/refusal';
import { printable } from '../../engine/words';
import { explain } from '../files';

export const WORK_LIMITS = { students: 2000, files: 2000, megabytes: 50, depth: 20 };

/** What editors, builds and operating systems leave in a project. */
const CLUTTER =
  /^(\..*|__MACOSX|__pycache__|node_modules|venv|site-packages|Thumbs\.db|desktop\.ini|.*\.(class|pyc|iml))$/i;

export interface Work {
  student: string;
  path: string;
}

export interface WorkFile {
  /** From the top of the student's work, with forward slashes. */
  name: string;
  bytes: Uint8Array;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

async function workAt(path: string): Promise<Work> {
  const isFolder = (await stat(path)).isDirectory();
  const name = basename(resolve(path));
  return { student: isFolder ? name : basename(name, extname(name)), path };
}

export async function findWork(path: string, isClass: boolean): Promise<Work[]> {
  try {
    if (!isClass) return [await workAt(path)];
    if (!(await stat(path)).isDirectory())
      throw new Refusal(`${printable(path)} is one file, and a class is a folder of them.`);
    const names = (await readdir(path)).filter((name) => !CLUTTER.test(name));
    if (names.length === 0) throw new Refusal(`${printable(path)} has nobody's work in it.`);
    if (names.length > WORK_LIMITS.students)
      throw new Refusal(`A class can have at most ${WORK_LIMITS.students} students.`);
    const found = await Promise.all(
      names.map((name) => workAt(join(path, name)).catch(() => ({ student: name, path: join(path, name) }))),
    );
    return found.sort((one, other) => byName(one.student, other.student));
  } catch (error) {
    return explain(error, 'read', path);
  }
}

/** Links inside a folder are left out, since they can lead anywhere. */
export async function readWork({ path }: Work): Promise<WorkFile[]> {
  const files: WorkFile[] = [];
  let bytesLeft = WORK_LIMITS.megabytes * 2 ** 20;
  const add = async (file: string, name: string) => {
    bytesLeft -= (await stat(file)).size;
    if (bytesLeft < 0) throw new Refusal(`This work is over ${WORK_LIMITS.megabytes} MB, too big to check.`);
    if (files.length === WORK_LIMITS.files)
      throw new Refusal(`This work has over ${WORK_LIMITS.files} files, too many to check.`);
    files.push({ name, bytes: await readFile(file) });
  };
  const walk = async (parts: string[]) => {
    if (parts.length > WORK_LIMITS.depth)
      throw new Refusal(`This work has folders over ${WORK_LIMITS.depth} deep, too deep to check.`);
    const entries = await readdir(join(path, ...parts), { withFileTypes: true });
    for (const entry of entries
      .filter(({ name }) => !CLUTTER.test(name))
      .sort((one, other) => byName(one.name, other.name))) {
      if (entry.isDirectory()) await walk([...parts, entry.name]);
      if (entry.isFile()) await add(join(path, ...parts, entry.name), [...parts, entry.name].join('/'));
    }
  };
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) await walk([]);
    if (stats.isFile()) await add(path, basename(path));
    return files;
  } catch (error) {
    return explain(error, 'read', path);
  }
}
