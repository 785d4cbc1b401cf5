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

export async function itemOfEntry(entry: FileSystemEntry): Promise<Item> {
  const ask = <Value>(start: (resolve: (value: Value) => void, reject: () => void) => void) =>
    new Promise<Value>((resolve, reject) => start(resolve, () => reject(chooseAgain(entry.name))));
  if (entry.isFile) return itemOfFile(await ask<File>((...ends) => (entry as FileSystemFileEntry).file(...ends)));

  const list = async () => {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const entries: FileSystemEntry[] = [];
    // They come a hundred at a time.
    for (let some; (some = await ask<FileSystemEntry[]>((...ends) => reader.readEntries(...ends))).length > 0;)
      entries.push(...some);
    return Promise.all(entries.map(itemOfEntry));
  };
  return { name: entry.name, list };
}
