/** The desktop's part in editing a program's own files. */
import { watch, type FSWatcher } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import { distinct } from '../engine/lists';
import type { Disk } from '../host/platform';
import { writeUserFile } from '../node/files';

/** An editor may empty a file and then fill it. */
const SETTLING_MILLISECONDS = 150;

/** It watches their folders, since many editors save by putting a new file in the old one's place. */
function watchFiles(paths: string[], onChange: () => void): () => void {
  let settling: NodeJS.Timeout | undefined;
  const hear = (_event: string, name: string | null) => {
    if (name !== null && !paths.some((path) => basename(path) === name)) return;
    clearTimeout(settling);
    settling = setTimeout(onChange, SETTLING_MILLISECONDS);
  };
  const watchers = distinct(paths.map((path) => dirname(path))).flatMap((folder): FSWatcher[] => {
    try {
      return [watch(folder, hear).on('error', () => undefined)];
    } catch {
      // Some network drives can't be watched. Their files are still read when the window comes to the front.
      return [];
    }
  });
  return () => {
    clearTimeout(settling);
    for (const watcher of watchers) watcher.close();
  };
}

export function desktopDisk(window: BrowserWindow, usualFolder: () => string): Disk {
  return {
    async choosePlace(name, beside) {
      const extension = extname(name).slice(1);
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: join(beside === undefined ? usualFolder() : dirname(beside), name),
        properties: ['showOverwriteConfirmation'],
        filters: [{ name: `.${extension} files`, extensions: [extension] }],
      });
      return canceled || !filePath ? undefined : filePath;
    },
    write: writeUserFile,
    watch: watchFiles,
  };
}
