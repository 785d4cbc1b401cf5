/** What a browser would give a page, and Electron doesn't: a right-click menu, and zoom keys on every layout. */
import { Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';

/** By the character and not by the key, since the keypad and AZERTY have them elsewhere. Half a level is the menu's step. */
const ZOOM_STEPS: Partial<Record<string, number>> = { '+': 0.5, '=': 0.5, '-': -0.5 };

export function addPageInput(window: BrowserWindow): void {
  const { webContents } = window;
  webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    const forText: Item['role'][] = selectionText ? ['copy'] : [];
    const roles: Item['role'][] = isEditable ? ['cut', 'copy', 'paste', 'selectAll'] : forText;
    if (roles.length > 0) Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
  webContents.on('before-input-event', (event, { type, key, control, meta, alt }) => {
    const step = ZOOM_STEPS[key];
    if (!step || type !== 'keyDown' || alt || !(process.platform === 'darwin' ? meta : control)) return;
    event.preventDefault();
    webContents.zoomLevel += step;
  });
}
