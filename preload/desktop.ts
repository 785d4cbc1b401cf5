/** The bridge over Electron's IPC. */
import { contextBridge, ipcRenderer } from 'electron';
import type { Projection, Snapshot } from '../main/host/features';
import { CHANNELS, type Bridge } from './bridge';

const bridge: Bridge = {
  request: (name, argument?: unknown) => ipcRenderer.invoke(CHANNELS.request, name, argument),
  onSnapshot(listener) {
    ipcRenderer.on(CHANNELS.snapshot, (_event, snapshot: Snapshot) => listener(snapshot));
  },
  onProjection(listener) {
    ipcRenderer.on(CHANNELS.projection, (_event, projection: Projection) => listener(projection));
  },
};

contextBridge.exposeInMainWorld('arcade', bridge);
