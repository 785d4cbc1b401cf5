/** Lists one student's files, through their folders and zips. */
import { bestBy, groupBy } from '../../engine/lists';
import { Refusal } from '../../engine/refusal';
import type { Work } from '../work';
import { attemptIn, byName, isBuilt, isLitter, isTooling, laterCopyNote, someOf, tidyName } from './file-names';
import { fileOf, isFolder, type FileItem, type FolderItem, type Item } from './items';
import { MEGABYTE, STUDENT_LIMITS } from './work-limits';
import { isZip, openZip } from './zips';

export interface Listing {
  /** Named from the top of the student's work, with forward slashes. */
  files: FileItem[];
  /** Hidden files, compiled files and tools' folders, which are left unread. */
  unread: string[];
  notes: string[];
  /** Schoology says so only in the name of an attempt's folder. */
  isLate: boolean;
}

class Lister {
  readonly listing: Listing = { files: [], unread: [], notes: [], isLate: false };
  private bytesLeft = STUDENT_LIMITS.megabytes * MEGABYTE;

  async addContents(folder: FolderItem, prefix = '', zipDepth = 0): Promise<void> {
    if (prefix.split('/').length > STUDENT_LIMITS.folderDepth)
      throw new Refusal(`This work has folders over ${STUDENT_LIMITS.folderDepth} deep, too deep to check.`);
    for (const item of await this.withLatestAttempt(await folder.list())) {
      if (isLitter(item.name)) continue;
      if (isTooling(item.name) || isBuilt(item.name)) this.listing.unread.push(prefix + item.name);
      else await this.add(item, prefix, zipDepth);
    }
  }

  async add(item: Item, prefix = '', zipDepth = 0): Promise<void> {
    const { files, notes } = this.listing;
    if (isFolder(item)) return this.addContents(item, `${prefix}${item.name}/`, zipDepth);
    if (item.isLink) return void notes.push(`${prefix}${item.name} is a link, so it was passed over.`);
    this.bytesLeft -= item.size;
    if (this.bytesLeft < 0) throw new Refusal(`This work is over ${STUDENT_LIMITS.megabytes} MB, too big to check.`);
    if (files.length === STUDENT_LIMITS.files)
      throw new Refusal(`This work has over ${STUDENT_LIMITS.files} files, too many to check.`);
    if (!isZip(item.name)) return void files.push({ ...item, name: prefix + item.name });

    if (zipDepth === STUDENT_LIMITS.zipDepth)
      throw new Refusal(`This work has zips inside zips over ${zipDepth} deep, too deep to check.`);
    // A zip inside a zip would otherwise be unpacked again for each piece of it that is read.
    const bytes = item.read();
    const inMemory = fileOf(item.name, item.size, () => bytes);
    await bytes;
    await this.addContents(await openZip(inMemory, notes), prefix, zipDepth + 1);
  }

  /** Where there is a folder for each attempt, the latest one's contents take the place of them all. */
  private async withLatestAttempt(items: Item[]): Promise<Item[]> {
    const attempts = items.filter(isFolder).filter(({ name }) => attemptIn(name));
    const latest = bestBy(attempts, ({ name }) => attemptIn(name)?.number ?? 0);
    const others = items.filter((item) => !attempts.some((attempt) => attempt === item) && !isLitter(item.name));
    // A platform puts nothing beside them. A student who keeps a "Version 1" has later work there.
    if (!latest || others.length > 0) return items;
    this.listing.isLate ||= attemptIn(latest.name)?.isLate ?? false;
    const earlier = attempts.filter((attempt) => attempt !== latest).map(({ name }) => name);
    if (earlier.length > 0) this.listing.notes.push(`${latest.name} was taken, and not ${someOf(earlier)}.`);
    return latest.list();
  }
}

/** Each under the name that its code expects, and of several copies the latest. Windows can't hold some characters. */
function latestCopies({ files, notes }: Listing): FileItem[] {
  const tidied = files.map((file) => ({
    file,
    ...tidyName(file.name.normalize().replace(/[<>:"|?*\\\p{Cc}]/gu, '_')),
  }));
  const latest = [...groupBy(tidied, ({ name }) => name)].flatMap(([name, copies]) => {
    const taken = bestBy(copies, ({ copy }) => copy)?.file;
    if (!taken) return [];
    const others = copies.filter(({ file }) => file !== taken).map(({ file }) => file.name);
    if (others.length > 0) notes.push(laterCopyNote(taken.name, others));
    return { ...taken, name };
  });
  return latest.sort((one, other) => byName(one.name, other.name));
}

export async function listWork({ items }: Work): Promise<Listing> {
  const lister = new Lister();
  for (const item of items) await (isFolder(item) ? lister.addContents(item) : lister.add(item));
  return { ...lister.listing, files: latestCopies(lister.listing) };
}
