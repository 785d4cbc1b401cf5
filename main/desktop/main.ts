/** The entry point of the desktop app. It takes no single-instance lock: any number of copies can share the data. */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, ipcMain, Menu, session } from 'electron';
import { CHANNELS } from '../../preload/bridge';
import { Host } from '../host/host';
import { findDataFolder } from './data-folder';
import { logError } from './error-log';
import { readLaunchOptions } from './launch-options';
import { menuTemplate } from './menu';
import { desktopPlatform, userFileAt } from './platform';
import { lockDownApp, serveOwnFiles } from './security';
import { guardUnsavedWork } from './unsaved-work';
import { loadWindowState, saveWindowState } from './window-state';
import { Windows } from './windows';

// When run from source, the first argument that isn't a flag is the app's own folder.
const appArgument = process.defaultApp ? process.argv.findIndex((word, at) => at > 0 && !word.startsWith('-')) : 0;
const { dataDir, file, ...request } = readLaunchOptions(process.argv.slice(appArgument + 1));
const dataFolder = findDataFolder(dataDir, () => app.getPath('userData'));
const windowState = loadWindowState(dataFolder);

function keepChromiumFilesIn(folder: string): void {
  try {
    // setPath is documented to throw on a folder that isn't there.
    mkdirSync(join(folder, 'chromium'), { recursive: true });
    app.setPath('userData', join(folder, 'chromium'));
  } catch {
    // Chromium keeps its own place, and the first save tells the player that the folder can't be written.
  }
}

function start(): Host {
  serveOwnFiles(session.defaultSession, join(__dirname, 'renderer'));
  const windows = new Windows(windowState, (error) => void host.report(error));
  const host: Host = new Host(desktopPlatform(dataFolder, windows), () => windows.send(host));

  ipcMain.handle(CHANNELS.request, (event, name: unknown, argument: unknown) => {
    if (!windows.mayRequest(event, name)) throw new Error('This page may not make that request.');
    return host.receive(name, argument);
  });
  ipcMain.on(CHANNELS.drop, (event, paths: string[], isClass: boolean) => {
    if (windows.mayRequest(event, CHANNELS.drop)) void host.offerWork(paths, isClass);
  });
  process.on('uncaughtException', (error) => void host.report(error));
  process.on('unhandledRejection', (error) => void host.report(error));
  guardUnsavedWork(windows.main, host);
  windows.main.on('close', () => {
    const { width, height } = windows.main.getNormalBounds();
    saveWindowState(dataFolder, { ...windowState, width, height });
  });
  app.once('will-quit', (event) => {
    event.preventDefault();
    void host.close().finally(() => app.exit());
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(host, windowState)));

  void (file === undefined ? host.request('launch', request) : host.open([userFileAt(file)]));
  return host;
}

keepChromiumFilesIn(dataFolder);
if (!windowState.useGraphicsCard) app.disableHardwareAcceleration();
lockDownApp();
// Keeps Electron from building its default menu only to have it replaced.
Menu.setApplicationMenu(null);

const started = app.whenReady().then(start);
started.catch((error: unknown) => {
  logError(dataFolder, error);
  dialog.showErrorBox(`${app.name} could not start`, `The details are in errors.log, in ${dataFolder}.`);
  app.exit(1);
});
// macOS hands over a double-clicked file this way, possibly before the app is ready.
app.on('open-file', (event, path) => {
  event.preventDefault();
  void started.then((host) => host.open([userFileAt(path)]));
});
