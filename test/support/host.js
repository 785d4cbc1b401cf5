import { vi } from 'vitest';
import { fileStore } from '../../main/desktop/file-store';
import { Host } from '../../main/host/host';
import { startFakeWorker } from './fake-worker';
import { scratchFolder } from './scratch';

/** A host on a real data folder, with the dialogs and the clipboard left for the test to watch. */
export async function startHost(folder = scratchFolder(), { speed = 'none', ...storeFaults } = {}) {
  const platform = {
    store: { ...fileStore(folder), ...storeFaults },
    storeLocation: folder,
    startWorker: startFakeWorker,
    processors: 2,
    chooseFile: vi.fn(),
    saveFile: vi.fn(async () => true),
    copyText: vi.fn(),
    logError: vi.fn(),
  };
  const snapshots = [];
  const host = new Host(platform, (snapshot) => snapshots.push(structuredClone(snapshot)));
  await host.call('connect');
  if (speed) await host.call('changeSettings', { speed });

  return {
    folder,
    platform,
    snapshots,
    host,
    call: host.call,
    get view() {
      return snapshots.at(-1);
    },
    get table() {
      return this.view.table;
    },
    get log() {
      return this.table.log.map(({ text }) => text);
    },
    async type(...lines) {
      for (const line of lines) await host.call('submit', line);
    },
    async history() {
      return (await host.call('historyPage', { page: 1 })).rows;
    },
  };
}
