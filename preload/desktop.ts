/** The bridge over Electron's IPC. */
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Snapshot } from '../main/host/features';
import type { Projection } from '../main/host/lesson/projection';
import { CHANNELS, type Bridge } from './bridge';
import { onWorkDropped } from './dropped-work';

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

/** Before Electron 32, a dropped file carried its path itself. */
const pathOf = (file: File & { path?: string }) => file.path ?? webUtils.getPathForFile(file);

// Students' work goes by its path, so the page has no way to this channel.
onWorkDropped((dropped, isClass) => {
  const paths = dropped.flatMap((item) => item.getAsFile() ?? []).map(pathOf);
  ipcRenderer.send(CHANNELS.drop, paths.filter(Boolean), isClass);
});
