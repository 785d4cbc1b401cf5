import { call } from '../common/bridge';

async function open(file: File): Promise<void> {
  if (await call('acceptsFileSize', file.size)) await call('openDroppedFile', new Uint8Array(await file.arrayBuffer()));
}

/** Opens a saved game dropped anywhere on the window. Its contents cross the bridge, never its path. */
export function acceptDroppedFiles(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void open(file);
  });
}
