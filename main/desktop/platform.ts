import { availableParallelism } from 'node:os';
import { basename, extname, join } from 'node:path';
import { app, clipboard, dialog } from 'electron';
import { EXTENSION } from '../engine/saved-game';
import type { Platform, UserFile } from '../host/platform';
import { readUserFile, writeUserFile } from '../node/files';
import { startWorker } from '../node/start-worker';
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
  return {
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
      const extension = extname(suggestedName).slice(1);
      const { canceled, filePath } = await dialog.showSaveDialog(windows.main, {
        defaultPath: join(documentsFolder(), suggestedName),
        properties: ['showOverwriteConfirmation'],
        filters: [{ name: `.${extension} files`, extensions: [extension] }],
      });
      if (canceled || !filePath) return false;
      await writeUserFile(filePath, text);
      return true;
    },

    copyText: async (text) => clipboard.writeText(text),
    logError: (error) => logError(dataFolder, error),
    programs: desktopPrograms(windows.main),
    openProjector: (onClose) => windows.openProjector(onClose),
    closeProjector: () => windows.closeProjector(),
  };
}
