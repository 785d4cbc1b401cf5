import { dialog, type BrowserWindow } from 'electron';
import type { Host } from '../host/host';

/** Asks before the window closes on a program that is neither kept nor saved. */
export function guardUnsavedWork(window: BrowserWindow, host: Host): void {
  let mayLose = false;
  const ask = async () => {
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: 'Close without saving your program?',
      detail: "It isn't being kept on this computer, so your changes will be lost.",
      buttons: ['Cancel', 'Close without saving'],
      cancelId: 0,
    });
    mayLose = response === 1;
    if (mayLose) window.close();
  };
  window.on('close', (event) => {
    if (mayLose || !host.wouldLoseWork) return;
    event.preventDefault();
    void ask();
  });
}
