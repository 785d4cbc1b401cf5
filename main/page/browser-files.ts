/** Files and folders that were picked or dropped, and files that are handed back. */
import { folderOf, type FileItem, type Item } from '../check/intake/items';
import { Refusal } from '../engine/refusal';
import { quote } from '../engine/words';

export function pickFiles(
  options: Partial<Pick<HTMLInputElement, 'accept' | 'multiple' | 'webkitdirectory'>>,
): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  return new Promise((resolve) => {
    for (const type of ['change', 'cancel']) input.addEventListener(type, () => resolve([...(input.files ?? [])]));
    input.click();
  });
}

export function download(name: string, contents: string | Uint8Array): void {
  // As plain text, the browser would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([contents as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** A browser lets go of a file once it has changed. */
export const chooseAgain = (name: string) =>
  new Refusal(`The browser can't read ${quote(name)} any more. Choose it again, and your edits are kept.`);

export function itemOfFile(file: File, name = file.name): FileItem {
  const read = (start?: number, end?: number) =>
    file
      .slice(start, end)
      .arrayBuffer()
      .then(
        (bytes) => new Uint8Array(bytes),
        () => Promise.reject(chooseAgain(file.name)),
      );
  return { name, size: file.size, read };
}

/** A picked folder comes as all of its files, each with its path. */
export const itemsOfFolder = (files: File[]) =>
  folderOf(
    '',
    files.map((file) => itemOfFile(file, file.webkitRelativePath)),
  ).list();

/** Chromium's own additions. The older way to read a dropped folder doesn't work in a page that is opened from a file. */
interface Handle extends FileSystemHandle {
  getFile(): Promise<File>;
  values(): AsyncIterable<Handle>;
}

async function itemOfHandle(handle: Handle): Promise<Item> {
  const { name, kind } = handle;
  if (kind === 'file') return itemOfFile(await handle.getFile());
  const list = async () => {
    const items: Item[] = [];
    for await (const inside of handle.values()) items.push(await itemOfHandle(inside));
    return items;
  };
  return { name, list: () => list().catch(() => Promise.reject(chooseAgain(name))) };
}

export async function itemsOfDrop(
  dropped: DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle | null> },
): Promise<Item[]> {
  const file = dropped.getAsFile();
  const handle = await dropped.getAsFileSystemHandle?.();
  if (handle?.kind === 'directory') return [await itemOfHandle(handle)];
  return file ? [itemOfFile(file)] : [];
}
