/** Finds who has handed in what, and reads none of it. */
import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { FoundWork, Part, Work } from '../work';
import { groupBy, sum } from '../../engine/lists';
import { Refusal } from '../../engine/refusal';
import { printable, quote } from '../../engine/words';
import { explain } from '../../node/files';
import { isFromADownload, sortHandIns, type Item } from './hand-ins';
import { byName, CLASS_LIMITS, isClutter, MEGABYTE } from './work-limits';
import { isZip, withZip, type ZipEntry } from './zips';

interface Found extends Item {
  /** `file` is the name that the student gave it. */
  partsAs(file: string): Part[];
}

const itemAt = (path: string, isFolder: boolean): Found => ({
  name: basename(resolve(path)),
  isFolder,
  partsAs: (name) => [{ path, name }],
});

function workIn(items: Found[]): Work[] {
  return sortHandIns(items).map(({ student, items: own }) => ({
    student,
    parts: own.flatMap((item) => item.partsAs(item.file)),
  }));
}

function itemsInZip(path: string, entries: ZipEntry[], top = ''): Found[] {
  const groups = [
    ...groupBy(
      entries.filter(({ name }) => name.length > top.length),
      ({ name }) => /^[^/]*\/?/.exec(name.slice(top.length))?.[0] ?? '',
    ),
  ];
  const [only, ...others] = groups.map(([name]) => name);
  if (only?.endsWith('/') && others.length === 0 && !isFromADownload(only.slice(0, -1)))
    return itemsInZip(path, entries, top + only);
  return groups.map(([name, inside]) => ({
    name: name.replace(/\/$/, ''),
    isFolder: name.endsWith('/'),
    partsAs: (file) =>
      inside
        .filter((entry) => !entry.name.endsWith('/'))
        .map((entry) => ({ path, entry: entry.name, name: entry.name.slice((top + name).length) || file })),
  }));
}

function classInZip(path: string): Promise<FoundWork> {
  const name = basename(path);
  return withZip({ name, from: path, mostEntries: CLASS_LIMITS.files }, (entries) => {
    if (sum(entries.map(({ size }) => size)) > CLASS_LIMITS.megabytes * MEGABYTE) {
      throw new Refusal(
        `${quote(name)} unpacks to over ${CLASS_LIMITS.megabytes.toLocaleString('en')} MB, too big to check.`,
      );
    }
    const notes = entries
      .filter(({ isStray }) => isStray)
      .map((entry) => `${quote(entry.name)} points outside the zip, so it was skipped.`);
    return {
      work: workIn(
        itemsInZip(
          path,
          entries.filter((entry) => !entry.isStray && !isClutter(entry.name)),
        ),
      ),
      notes,
    };
  });
}

async function itemsInFolder(path: string): Promise<Found[]> {
  const names = (await readdir(path)).filter((name) => !isClutter(name)).slice(0, CLASS_LIMITS.files);
  const isFolder = (name: string) =>
    stat(join(path, name)).then(
      (stats) => stats.isDirectory(),
      () => false,
    );
  const items = await Promise.all(names.map(async (name) => itemAt(join(path, name), await isFolder(name))));

  // One folder alone may be a class of one, or what unzipping made of a download.
  const [only, ...others] = items;
  if (!only?.isFolder || others.length > 0 || isFromADownload(only.name)) return items;
  const inside = await itemsInFolder(join(path, only.name));
  const isWrapper =
    isZip(only.name) || only.name === basename(resolve(path)) || inside.some(({ name }) => isFromADownload(name));
  return isWrapper || (inside.length > 1 && inside.every((item) => item.isFolder)) ? inside : items;
}

async function classAt(path: string, isFolder: boolean): Promise<FoundWork> {
  if (!isFolder && !isZip(path))
    throw new Refusal(`${printable(path)} is one file, and a class is a folder or a zip of them.`);
  const { work, notes } = isFolder ? { work: workIn(await itemsInFolder(path)), notes: [] } : await classInZip(path);
  if (work.length === 0) throw new Refusal(`${printable(path)} has nobody's work in it.`);
  if (work.length > CLASS_LIMITS.students)
    throw new Refusal(`A class can have at most ${CLASS_LIMITS.students.toLocaleString('en')} students.`);
  return { work: work.sort((one, other) => byName(one.student, other.student)), notes };
}

async function findAt(path: string, isClass: boolean): Promise<FoundWork> {
  try {
    const isFolder = (await stat(path)).isDirectory();
    return isClass ? await classAt(path, isFolder) : { work: workIn([itemAt(path, isFolder)]), notes: [] };
  } catch (error) {
    return explain(error, 'read', path);
  }
}

/** In the order given, and each class in order of name. */
export async function findWork(paths: string[], isClass: boolean): Promise<FoundWork> {
  const found = await Promise.all(paths.map((path) => findAt(path, isClass)));
  return { work: found.flatMap(({ work }) => work), notes: found.flatMap(({ notes }) => notes) };
}
