/** The bridge over Electron's IPC. */
import { contextBridge, ipcRenderer } from 'electron';
import type { Snapshot } from '../main/host/arcade';
import { CALL_CHANNEL, SNAPSHOT_CHANNEL, type Bridge } from './bridge';

const bridge: Bridge = {
  call: (name, argument?: unknown) => ipcRenderer.invoke(CALL_CHANNEL, name, argument),
  onSnapshot(listener) {
    ipcRenderer.on(SNAPSHOT_CHANNEL, (_event, snapshot: Snapshot) => listener(snapshot));
  },
};

contextBridge.exposeInMainWorld('arcade', bridge);
