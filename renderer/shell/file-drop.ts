import { request } from '../common/bridge';

/** Contents cross the bridge, never paths. A file that is too big is sent empty, with its size, to be refused. */
export async function readFiles(files: File[]) {
  const largest = (await request('largestFile')) ?? 0;
  // A dropped folder can't be read, and is refused as an empty file is.
  const bytesOf = (file: File) =>
    file
      .slice(0, file.size > largest ? 0 : undefined)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
  const read = async (file: File) => ({ name: file.name, size: file.size, bytes: new Uint8Array(await bytesOf(file)) });
  return Promise.all(files.map(read));
}

/** Opens saved games dropped anywhere on the window. */
export function acceptDroppedFiles(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    void readFiles(files).then((read) => request('openDroppedFiles', read));
  });
}
