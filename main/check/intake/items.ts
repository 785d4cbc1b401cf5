/** What a teacher hands over, as names and bytes. A disk, a browser and a zip all give these. */
import { groupBy } from '../../engine/lists';

export interface FileItem {
  name: string;
  size: number;
  /** A link inside a student's work could lead anywhere, so it is never read. */
  isLink?: boolean;
  /** Where it lies on a disk, if it does. Only the editor uses it, to save. */
  path?: string;
  /** With no range, the whole file. */
  read(start?: number, end?: number): Promise<Uint8Array>;
}

export interface FolderItem {
  name: string;
  list(): Promise<Item[]>;
}

export type Item = FileItem | FolderItem;

export const isFolder = (item: Item): item is FolderItem => 'list' in item;

export function fileOf(name: string, size: number, load: () => Promise<Uint8Array>): FileItem {
  return { name, size, read: async (start, end) => (await load()).subarray(start, end) };
}

/** Sorts files that are named by their paths into folders. A path that ends in a slash is a folder, perhaps an empty one. */
export function folderOf(name: string, files: FileItem[]): FolderItem {
  const list = () =>
    [...groupBy(files, (file) => /^[^/]*\/?/.exec(file.name)?.[0] ?? '')].flatMap(([top, inside]): Item[] => {
      if (!top.endsWith('/')) return top === '' ? [] : inside;
      const within = inside.map((file) => ({ ...file, name: file.name.slice(top.length) }));
      return [folderOf(top.slice(0, -1), within)];
    });
  return { name, list: () => Promise.resolve(list()) };
}
