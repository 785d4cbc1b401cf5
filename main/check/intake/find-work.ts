/** Finds who has handed in what, and reads none of it. */
import { Refusal } from '../../engine/refusal';
import { printable } from '../../engine/words';
import type { FoundWork } from '../work';
import { attemptIn, byName, isLitter, isTooling, someOf } from './file-names';
import { isADownload, sortHandIns } from './hand-ins';
import { isFolder, type FolderItem, type Item } from './items';
import { CLASS_LIMITS } from './work-limits';
import { isZip, openZip } from './zips';

interface Contents {
  items: Item[];
  /** Hidden files and tools' folders, which lie beside the students' work. */
  passedOver: string[];
}

/** One folder alone may be a class of one, or a wrapper around the class. In a zip it is nearly always a wrapper. */
async function contentsOf(folder: FolderItem, isInZip: boolean): Promise<Contents> {
  const listed = (await folder.list()).filter(({ name }) => !isLitter(name));
  const items = listed.filter(({ name }) => !isTooling(name));
  const contents = { items, passedOver: listed.map(({ name }) => name).filter(isTooling) };
  const [only, ...others] = items;
  if (!only || !isFolder(only) || others.length > 0 || (await isADownload(items))) return contents;

  const inside = await contentsOf(only, isInZip);
  if (inside.items.every(({ name }) => attemptIn(name))) return contents;
  const isWrapper =
    isInZip ||
    isZip(only.name) ||
    only.name === folder.name ||
    (await isADownload(inside.items)) ||
    (inside.items.length > 1 && inside.items.every(isFolder));
  return isWrapper ? { ...inside, passedOver: [...contents.passedOver, ...inside.passedOver] } : contents;
}

async function classIn(item: Item): Promise<FoundWork> {
  if (!isFolder(item) && !isZip(item.name))
    throw new Refusal(`${printable(item.name)} is one file, and a class is a folder or a zip of them.`);
  const zipNotes: string[] = [];
  const folder = isFolder(item) ? item : await openZip(item, zipNotes);
  const { items, passedOver } = await contentsOf(folder, !isFolder(item));
  const { work, notes } = await sortHandIns(items);
  if (work.length === 0) throw new Refusal(`${printable(item.name)} has nobody's work in it.`);
  if (work.length > CLASS_LIMITS.students)
    throw new Refusal(`A class can have at most ${CLASS_LIMITS.students.toLocaleString('en')} students.`);
  if (passedOver.length > 0) notes.push(`Passed over as nobody's work: ${printable(someOf(passedOver))}.`);
  return { work: work.sort((one, other) => byName(one.student, other.student)), notes: [...zipNotes, ...notes] };
}

/** In the order given, and each class in order of name. */
export async function findWork(items: Item[], isClass: boolean): Promise<FoundWork> {
  const found: FoundWork = { work: [], notes: [] };
  for (const item of items) {
    const { work, notes } = await (isClass ? classIn(item) : sortHandIns([item]));
    found.work.push(...work);
    found.notes.push(...notes);
  }
  return found;
}
