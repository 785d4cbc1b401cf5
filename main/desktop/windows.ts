/** The main window and the projector. Both load the same page, and neither holds any state. */
import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, screen, type IpcMainInvokeEvent, type Rectangle } from 'electron';
import { CHANNELS } from '../../preload/bridge';
import type { Host, Requests } from '../host/host';
import { ignoreKeysHeldPastControl } from './held-keys';
import { addPageInput } from './page-input';
import { APP_URL } from './security';
import type { WindowState } from './window-state';

const SMALLEST = { width: 640, height: 480 };
/** A page that crashes as soon as it loads is retried at this pace, and not in a tight loop. */
const MILLISECONDS_BEFORE_RELOAD = 250;

const PROJECTOR_REQUESTS: (keyof Requests)[] = ['connect', 'reportError', 'answer', 'control', 'exactOdds'];

function isOnWayland(): boolean {
  return process.env.XDG_SESSION_TYPE === 'wayland' && app.commandLine.getSwitchValue('ozone-platform') !== 'x11';
}

export class Windows {
  readonly main: BrowserWindow;
  private projector?: BrowserWindow;

  constructor(
    { width, height }: WindowState,
    private readonly onCrash: (error: Error) => void,
  ) {
    const room = screen.getPrimaryDisplay().workAreaSize;
    this.main = this.open(APP_URL, {
      width: Math.min(Math.max(width, SMALLEST.width), room.width),
      height: Math.min(Math.max(height, SMALLEST.height), room.height),
    });
    this.main.on('closed', () => app.quit());
  }

  openProjector(onClose: () => void): void {
    const here = screen.getDisplayMatching(this.main.getBounds());
    // Wayland doesn't let an app place a window, so full screen could cover the teacher's own.
    const other = isOnWayland() ? undefined : screen.getAllDisplays().find(({ id }) => id !== here.id);
    const bounds = other?.workArea ?? { width: 960, height: 540 };
    const projector = this.open(`${APP_URL}#projector`, { ...bounds, show: isOnWayland() });
    // The teacher goes on typing in their own window. Wayland has no way to show one without the focus.
    if (!isOnWayland()) projector.showInactive();
    projector.setMenuBarVisibility(false);
    if (other) projector.setFullScreen(true);
    projector.on('closed', () => {
      this.projector = undefined;
      onClose();
    });
    this.projector = projector;
  }

  closeProjector(): void {
    this.projector?.close();
  }

  send(host: Host): void {
    const isUp = (window?: BrowserWindow): window is BrowserWindow =>
      window?.isDestroyed() === false && !window.webContents.isCrashed();
    if (isUp(this.main)) this.main.webContents.send(CHANNELS.snapshot, host.snapshot);
    if (isUp(this.projector)) this.projector.webContents.send(CHANNELS.projection, host.projection);
  }

  /** Only the top frame of our own page may ask, and the projector may only watch and play. */
  mayRequest({ sender, senderFrame }: Pick<IpcMainInvokeEvent, 'sender' | 'senderFrame'>, name: unknown): boolean {
    if (senderFrame !== sender.mainFrame || senderFrame.url.split('#')[0] !== APP_URL) return false;
    if (sender === this.projector?.webContents) return PROJECTOR_REQUESTS.some((allowed) => allowed === name);
    return !this.main.isDestroyed() && sender === this.main.webContents;
  }

  private open(url: string, options: Partial<Rectangle> & { show?: boolean }): BrowserWindow {
    // Shown at once with a background colour, because "ready-to-show" never fires on some Wayland desktops.
    const window = new BrowserWindow({
      ...options,
      minWidth: SMALLEST.width,
      minHeight: SMALLEST.height,
      title: app.name,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#0d1220' : '#f1efe8',
      ...(process.platform === 'linux' && { icon: join(__dirname, 'icon.png') }),
      webPreferences: {
        preload: join(__dirname, 'preload.cjs'),
        contextIsolation: true,
        sandbox: true,
        nodeIntegration: false,
        spellcheck: false,
        webgl: false,
      },
    });
    addPageInput(window);
    ignoreKeysHeldPastControl(window.webContents);
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason === 'clean-exit') return;
      setTimeout(() => {
        if (window.isDestroyed()) return;
        window.reload();
        this.onCrash(new Error(`A window stopped: ${reason}.`));
      }, MILLISECONDS_BEFORE_RELOAD);
    });
    // A load that is cut short by a reload or by closing rejects, and needs no report.
    window.loadURL(url).catch(() => undefined);
    return window;
  }
}
