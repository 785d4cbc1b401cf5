/** The bridge over Electron's IPC. */
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Snapshot } from '../main/host/features';
import type { Projection } from '../main/host/lesson/projection';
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

/** Before Electron 32, a dropped file carried its path itself. */
const pathOf = (file: File & { path?: string }) => file.path ?? webUtils.getPathForFile(file);

// Students' work goes by its path, so only a drop that a person made counts. The page has no way to this channel.
addEventListener(
  'drop',
  (event) => {
    const kind =
      event.target instanceof Element
        ? event.target.closest('[data-takes-work]')?.getAttribute('data-takes-work')
        : undefined;
    const paths = [...(event.dataTransfer?.files ?? [])]
      .map(pathOf)
      .filter((path) => path && !path.endsWith('.homeroom'));
    if (!event.isTrusted || !kind || paths.length === 0) return;
    event.preventDefault();
    ipcRenderer.send(CHANNELS.drop, paths, kind === 'class');
  },
  { capture: true },
);
