/** The main window and the projector. Both load the same page, and neither holds any state. */
import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, screen, type Input, type IpcMainInvokeEvent, type Rectangle } from 'electron';
import { SNAPSHOT_CHANNEL } from '../../preload/bridge';
import type { Snapshot } from '../host/arcade';
import { APP_URL } from './security';
import type { WindowState } from './window-state';

const SMALLEST = { width: 640, height: 480 };
/** A page that crashes as soon as it loads is retried at this pace, and not in a tight loop. */
const MILLISECONDS_BEFORE_RELOAD = 250;

export class Windows {
  readonly main: BrowserWindow;
  private projector?: BrowserWindow;

  constructor(
    { width, height }: WindowState,
    private readonly onCrash: (error: Error) => void,
  ) {
    const room = screen.getPrimaryDisplay().workAreaSize;
    this.main = this.open(APP_URL, { width: Math.min(width, room.width), height: Math.min(height, room.height) });
    this.main.on('closed', () => app.quit());
  }

  openProjector(): void {
    if (this.projector) return this.projector.focus();
    const here = screen.getDisplayMatching(this.main.getBounds());
    const other = screen.getAllDisplays().find(({ id }) => id !== here.id);
    const projector = this.open(`${APP_URL}#projector`, other?.workArea ?? { width: 960, height: 540 });
    projector.setMenuBarVisibility(false);
    if (other) projector.setFullScreen(true);
    projector.webContents.on('before-input-event', (_event, input) => this.passKeyOn(input));
    projector.on('closed', () => (this.projector = undefined));
    this.projector = projector;
  }

  send(snapshot: Snapshot): void {
    for (const window of [this.main, this.projector]) {
      if (window?.isDestroyed() === false && !window.webContents.isCrashed()) {
        window.webContents.send(SNAPSHOT_CHANNEL, snapshot);
      }
    }
  }

  /** Only the top frame of our own page may call, and the projector may only watch. */
  mayCall({ sender, senderFrame }: IpcMainInvokeEvent, name: unknown): boolean {
    if (senderFrame !== sender.mainFrame || senderFrame.url.split('#')[0] !== APP_URL) return false;
    if (sender === this.projector?.webContents) return name === 'connect' || name === 'reportError';
    return !this.main.isDestroyed() && sender === this.main.webContents;
  }

  /** The projector takes the focus when it opens or is clicked, and the game's keys should still play. */
  private passKeyOn({ type, key, isAutoRepeat, control, meta, alt }: Input): void {
    if (isAutoRepeat || control || meta || alt || !/^([a-z ]|Enter)$/i.test(key)) return;
    const keyCode = key === ' ' ? 'Space' : key;
    this.main.webContents.sendInputEvent({ type: type === 'keyUp' ? 'keyUp' : 'keyDown', keyCode });
  }

  private open(url: string, bounds: Partial<Rectangle>): BrowserWindow {
    // Shown at once with a background colour, because "ready-to-show" never fires on some Wayland desktops.
    const window = new BrowserWindow({
      ...bounds,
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
