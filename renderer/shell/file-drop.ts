import { request } from '../common/bridge';

async function open(files: File[]): Promise<void> {
  const largest = (await request('largestFile')) ?? 0;
  // A dropped folder can't be read, and is refused as an empty file is.
  const bytesOf = (file: File) =>
    file
      .slice(0, file.size > largest ? 0 : undefined)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
  const read = async (file: File) => ({ name: file.name, size: file.size, bytes: new Uint8Array(await bytesOf(file)) });
  await request('openDroppedFiles', await Promise.all(files.map(read)));
}

/** Opens saved games dropped anywhere on the window. Their contents cross the bridge, never their paths. */
export function acceptDroppedFiles(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    void open(files);
  });
}
