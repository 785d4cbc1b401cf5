import { decodeText } from '../engine/decode-text';
import { Refusal } from '../engine/refusal';
import { checkFileSize, EXTENSION } from '../engine/saved-game';
import type { Platform } from '../host/platform';
import { download, pickFiles } from './browser-files';
import { pagePrograms } from './programs';
import { browserStore } from './store';
import InlineWorker from './worker?worker&inline';

export const pagePlatform: Platform = {
  store: browserStore,
  storeLocation: "this browser's storage",
  processors: navigator.hardwareConcurrency,

  startWorker({ onResult, onError }) {
    const worker = new InlineWorker();
    worker.addEventListener('message', ({ data }) => onResult(data));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      onError(new Error(event.message));
    });
    return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
  },

  chooseFiles: async () =>
    (await pickFiles({ multiple: true, accept: `.${EXTENSION}` })).map((file) => ({
      name: file.name,
      async read() {
        checkFileSize(file.size);
        return decodeText(new Uint8Array(await file.arrayBuffer()));
      },
    })),

  saveFile(suggestedName, text) {
    download(suggestedName, text);
    return Promise.resolve(true);
  },

  copyText: (text) =>
    navigator.clipboard.writeText(text).catch(() => {
      throw new Refusal("This browser doesn't let the page use the clipboard.");
    }),

  logError: console.error,
  programs: pagePrograms,
};
