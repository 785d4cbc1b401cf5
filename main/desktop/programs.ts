/** The desktop's part in checking: its dialogs, and the checker itself once it is wanted. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { count } from '../engine/words';
import type { Programs } from '../host/platform';
import { writeUserFile } from '../node/files';

const load = () => import('../node/programs');

const ALL_FILES = { name: 'All files', extensions: ['*'] };

/** Windows and Linux dialogs pick files or folders, but never both. */
const DIALOGS: Record<Parameters<Programs['choosePaths']>[0], OpenDialogOptions> = {
  program: {
    properties: ['openFile', 'multiSelections'],
    filters: [{ name: 'Programs', extensions: ['py', 'pyw', 'ipynb', 'java', 'zip', 'txt'] }, ALL_FILES],
  },
  zip: { properties: ['openFile'], filters: [{ name: 'Zips', extensions: ['zip'] }] },
  folder: { properties: ['openDirectory'] },
  interpreter: { properties: ['openFile', 'showHiddenFiles', 'noResolveAliases', 'treatPackageAsDirectory'] },
};

async function mayReplace(window: BrowserWindow, pages: number): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: `Replace ${count(pages, 'page')} in that folder?`,
    detail: 'They have the same names, and may be feedback on another assignment.',
    buttons: ['Cancel', 'Replace'],
    cancelId: 0,
  });
  return response === 1;
}

export function desktopPrograms(window: BrowserWindow): Programs {
  const choose = async (options: OpenDialogOptions) => (await dialog.showOpenDialog(window, options)).filePaths;
  return {
    open: async (path, isClass) => (await load()).itemAt(path, isClass),
    workshop: async () => (await load()).openWorkshop(),
    findInterpreter: async (language, chosen) => (await load()).findInterpreter(language, chosen),
    choosePaths: (kind) => choose(DIALOGS[kind]),

    async saveFiles(_name, files) {
      const [folder] = await choose({
        title: 'Choose a folder for the pages',
        buttonLabel: 'Save here',
        properties: ['openDirectory', 'createDirectory'],
      });
      if (folder === undefined) return false;
      const taken = files.filter(({ name }) => existsSync(join(folder, name))).length;
      if (taken > 0 && !(await mayReplace(window, taken))) return false;
      for (const file of files) await writeUserFile(join(folder, file.name), file.text());
      return true;
    },
  };
}
