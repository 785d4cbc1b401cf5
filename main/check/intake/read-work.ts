/** Lists one student's files, through their folders and zips. */
import { bestBy, groupBy } from '../../engine/lists';
import { Refusal } from '../../engine/refusal';
import type { Work } from '../work';
import { tidyName } from './hand-ins';
import { fileOf, isFolder, type FileItem, type FolderItem, type Item } from './items';
import { byName, isClutter, MEGABYTE, STUDENT_LIMITS } from './work-limits';
import { isZip, openZip } from './zips';

class Lister {
  /** Named from the top of the student's work, with forward slashes. */
  readonly files: FileItem[] = [];
  readonly notes: string[] = [];
  private bytesLeft = STUDENT_LIMITS.megabytes * MEGABYTE;

  async addContents(folder: FolderItem, prefix = '', zipDepth = 0): Promise<void> {
    if (prefix.split('/').length > STUDENT_LIMITS.folderDepth)
      throw new Refusal(`This work has folders over ${STUDENT_LIMITS.folderDepth} deep, too deep to check.`);
    for (const item of await folder.list()) if (!isClutter(item.name)) await this.add(item, prefix, zipDepth);
  }

  async add(item: Item, prefix = '', zipDepth = 0): Promise<void> {
    if (isFolder(item)) return this.addContents(item, `${prefix}${item.name}/`, zipDepth);
    this.bytesLeft -= item.size;
    if (this.bytesLeft < 0) throw new Refusal(`This work is over ${STUDENT_LIMITS.megabytes} MB, too big to check.`);
    if (this.files.length === STUDENT_LIMITS.files)
      throw new Refusal(`This work has over ${STUDENT_LIMITS.files} files, too many to check.`);
    if (!isZip(item.name)) return void this.files.push({ ...item, name: prefix + item.name });

    if (zipDepth === STUDENT_LIMITS.zipDepth)
      throw new Refusal(`This work has zips inside zips over ${zipDepth} deep, too deep to check.`);
    // A zip inside a zip would otherwise be unpacked again for each piece of it that is read.
    const bytes = item.read();
    const inMemory = fileOf(item.name, item.size, () => bytes);
    await bytes;
    await this.addContents(await openZip(inMemory, this.notes), prefix, zipDepth + 1);
  }
}

/** Each under the name that its code expects, and of several copies the latest. Windows can't hold some characters. */
function latestCopies(files: FileItem[]): FileItem[] {
  const tidied = files.map((file) => ({ ...file, ...tidyName(file.name.replace(/[<>:"|?*\\\p{Cc}]/gu, '_')) }));
  const latest = [...groupBy(tidied, ({ name }) => name).values()].flatMap(
    (copies) => bestBy(copies, ({ copy }) => copy) ?? [],
  );
  return latest.sort((one, other) => byName(one.name, other.name));
}

export async function listWork({ items }: Work): Promise<{ files: FileItem[]; notes: string[] }> {
  const lister = new Lister();
  for (const item of items) await (isFolder(item) ? lister.addContents(item) : lister.add(item));
  return { files: latestCopies(lister.files), notes: lister.notes };
}
