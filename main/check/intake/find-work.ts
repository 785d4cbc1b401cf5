/** Finds who has handed in what, and reads none of it. */
import { Refusal } from '../../engine/refusal';
import { printable } from '../../engine/words';
import type { FoundWork, Work } from '../work';
import { isFromADownload, sortHandIns } from './hand-ins';
import { isFolder, type FolderItem, type Item } from './items';
import { byName, CLASS_LIMITS, isClutter } from './work-limits';
import { isZip, openZip } from './zips';

function workIn(items: Item[]): Work[] {
  const named = items.map((item) => ({ name: item.name, isFolder: isFolder(item), item }));
  return sortHandIns(named).map(({ student, items: own }) => ({
    student,
    items: own.map(({ item, file }) => (isFolder(item) ? item : { ...item, name: file })),
  }));
}

/** One folder alone may be a class of one, or a wrapper around the class. In a zip it is nearly always a wrapper. */
async function handInsIn(folder: FolderItem, isInZip: boolean): Promise<Item[]> {
  const items = (await folder.list()).filter(({ name }) => !isClutter(name));
  const [only, ...others] = items;
  if (!only || !isFolder(only) || others.length > 0 || isFromADownload(only.name)) return items;

  const inside = await handInsIn(only, isInZip);
  const isWrapper =
    isInZip ||
    isZip(only.name) ||
    only.name === folder.name ||
    inside.some(({ name }) => isFromADownload(name)) ||
    (inside.length > 1 && inside.every(isFolder));
  return isWrapper ? inside : items;
}

async function classIn(item: Item, notes: string[]): Promise<Work[]> {
  if (!isFolder(item) && !isZip(item.name))
    throw new Refusal(`${printable(item.name)} is one file, and a class is a folder or a zip of them.`);
  const folder = isFolder(item) ? item : await openZip(item, notes);
  const work = workIn(await handInsIn(folder, !isFolder(item)));
  if (work.length === 0) throw new Refusal(`${printable(item.name)} has nobody's work in it.`);
  if (work.length > CLASS_LIMITS.students)
    throw new Refusal(`A class can have at most ${CLASS_LIMITS.students.toLocaleString('en')} students.`);
  return work.sort((one, other) => byName(one.student, other.student));
}

/** In the order given, and each class in order of name. */
export async function findWork(items: Item[], isClass: boolean): Promise<FoundWork> {
  const found: FoundWork = { work: [], notes: [] };
  for (const item of items) found.work.push(...(isClass ? await classIn(item, found.notes) : workIn([item])));
  return found;
}
