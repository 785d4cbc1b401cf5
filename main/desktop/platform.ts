import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { app, clipboard, dialog } from 'electron';
import { EXTENSION } from '../engine/saved-game';
import type { Platform, UserFile } from '../host/platform';
import { readUserFile } from '../node/files';
import { startWorker } from '../node/start-worker';
import { desktopDisk } from './disk';
import { logError } from './error-log';
import { fileStore } from './file-store';
import { desktopPrograms } from './programs';
import type { Windows } from './windows';

function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    // A redirected folder can be out of reach. The dialog then picks a place itself.
    return '';
  }
}

export const userFileAt = (path: string): UserFile => ({ name: basename(path), read: () => readUserFile(path) });

export function desktopPlatform(dataFolder: string, windows: Windows): Platform {
  const disk = desktopDisk(windows.main, documentsFolder);
  return {
    disk,
    store: fileStore(dataFolder),
    storeLocation: dataFolder,
    startWorker,
    processors: availableParallelism(),

    async chooseFiles() {
      const { filePaths } = await dialog.showOpenDialog(windows.main, {
        defaultPath: documentsFolder(),
        properties: ['openFile', 'multiSelections'],
        filters: [
          { name: 'Homeroom Arcade games', extensions: [EXTENSION] },
          { name: 'All files', extensions: ['*'] },
        ],
      });
      return filePaths.map(userFileAt);
    },

    async saveFile(suggestedName, text) {
      const path = await disk.choosePlace(suggestedName);
      if (path !== undefined) await disk.write(path, text);
      return path !== undefined;
    },

    copyText: async (text) => clipboard.writeText(text),
    logError: (error) => logError(dataFolder, error),
    programs: desktopPrograms(windows.main),
    openProjector: (onClose) => windows.openProjector(onClose),
    closeProjector: () => windows.closeProjector(),
  };
}
