/** The way in which one platform names the files of a class's download. */
import { groupBy } from '../../../engine/lists';
import type { Origin } from '../../work';
import type { Item } from '../items';

/** One file or folder at the top of a download, and whose it is. */
export interface HandIn extends Omit<Origin, 'attachments'> {
  item: Item;
  student: string;
  /** Later attempts are higher, and only the latest is taken. */
  attempt?: number;
  /** The name that the student gave a file. Empty for a receipt, or anything else that is no part of the work. */
  file?: string;
  note?: string;
}

interface Reading {
  handIns: HandIn[];
  /** The platform's own files, such as an index, which are nobody's work. */
  ownFiles?: Item[];
  note?: string;
}

/** Given every item at once, since one name alone can look like a platform's by chance. */
export type Form = (items: Item[]) => Reading | Promise<Reading>;

export function matching(items: Item[], pattern: RegExp): { item: Item; parts: Partial<Record<string, string>> }[] {
  return items.flatMap((item) => {
    const parts = pattern.exec(item.name)?.groups;
    return parts ? { item, parts } : [];
  });
}

/** For a form that people also type by themselves: it has to fit half of the names, and give no id to two students. */
export function isConvincing(handIns: HandIn[], items: Item[]): boolean {
  const byId = groupBy(handIns, ({ id, student }) => id ?? student);
  const hasOneName = (own: HandIn[]) => own.every(({ student }) => student === own[0]?.student);
  return 2 * handIns.length >= items.length && [...byId.values()].every(hasOneName);
}
