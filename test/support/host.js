import { vi } from 'vitest';
import { fileStore } from '../../main/desktop/file-store';
import { Host } from '../../main/host/host';
import { startFakeWorker } from './fake-worker';
import { scratchFolder } from './scratch';

/** A host on a real data folder, with the dialogs and the clipboard left for the test to watch. */
export async function startHost(
  folder = scratchFolder(),
  { speed = 'none', startWorker = startFakeWorker, ...storeFaults } = {},
) {
  const platform = {
    store: { ...fileStore(folder), ...storeFaults },
    storeLocation: folder,
    startWorker,
    processors: 2,
    chooseFiles: vi.fn(),
    saveFile: vi.fn(async () => true),
    copyText: vi.fn(),
    logError: vi.fn(),
    openProjector: vi.fn(),
    programs: {},
  };
  const snapshots = [];
  const host = new Host(platform, () => snapshots.push(structuredClone(host.snapshot)));
  await host.request('connect');
  if (speed) await host.request('changeSettings', { speed });

  return {
    folder,
    platform,
    snapshots,
    host,
    request: host.request,
    get view() {
      return snapshots.at(-1);
    },
    get game() {
      return this.view.play;
    },
    get log() {
      return this.game.log.map(({ text }) => text);
    },
    async type(...lines) {
      for (const line of lines) await host.request('submit', line);
    },
    async history() {
      return (await host.request('historyPage', { page: 1 })).rows;
    },
  };
}
