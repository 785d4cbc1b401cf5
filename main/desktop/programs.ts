/** The desktop's part in checking: its dialogs, and the checker itself once it is wanted. */
import { existsSync, rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { app, dialog, shell, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { Refusal } from '../engine/refusal';
import { count, quote } from '../engine/words';
import type { Programs } from '../host/check/programs';
import { writeUserFile } from '../node/files';

const load = () => import('../node/programs');

const ALL_FILES = { name: 'All files', extensions: ['*'] };

/** Opening any other kind of file could run it. */
const DOCUMENTS = /\.(pdf|docx|xlsx|pptx|odt|txt|png|jpe?g|gif|heic|webp|mp4|mov)$/i;

/** Windows and Linux dialogs pick files or folders, but never both. */
const DIALOGS: Record<Parameters<Programs['choosePaths']>[0], OpenDialogOptions> = {
  program: {
    properties: ['openFile', 'multiSelections'],
    filters: [{ name: 'Programs', extensions: ['py', 'pyw', 'ipynb', 'java', 'zip', 'txt'] }, ALL_FILES],
  },
  zip: { properties: ['openFile'], filters: [{ name: 'Zips', extensions: ['zip'] }] },
  csv: { properties: ['openFile'], filters: [{ name: 'CSV files', extensions: ['csv', 'tsv', 'txt'] }, ALL_FILES] },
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

/** The copy is a student's work, so it goes when the app does. */
async function openDocument(name: string, bytes: Uint8Array): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'homeroom-'));
  app.once('will-quit', () => {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch {
      // Windows won't delete a file that another program still has open.
    }
  });
  await writeUserFile(join(folder, name), bytes);
  if (await shell.openPath(join(folder, name))) throw new Refusal(`No program on this computer opens ${quote(name)}.`);
}

export function desktopPrograms(window: BrowserWindow): Programs {
  const choose = async (options: OpenDialogOptions) => (await dialog.showOpenDialog(window, options)).filePaths;
  const saveBytes = async (name: string, bytes: Uint8Array) => {
    const extension = extname(name).slice(1);
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: name,
      properties: ['showOverwriteConfirmation'],
      filters: [extension ? { name: `.${extension} files`, extensions: [extension] } : ALL_FILES],
    });
    if (canceled || !filePath) return false;
    await writeUserFile(filePath, bytes);
    return true;
  };
  return {
    saveBytes,
    async openCopy(name, bytes) {
      await (DOCUMENTS.test(name) ? openDocument : saveBytes)(name, bytes);
    },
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
