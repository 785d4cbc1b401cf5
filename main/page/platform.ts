import { decodeText } from '../engine/decode-text';
import { Refusal } from '../engine/refusal';
import { checkFileSize, EXTENSION } from '../engine/saved-game';
import type { Platform } from '../host/platform';
import { browserStore } from './store';
import InlineWorker from './worker?worker&inline';

function pickFiles(): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    accept: `.${EXTENSION}`,
  });
  return new Promise((resolve) => {
    for (const type of ['change', 'cancel']) input.addEventListener(type, () => resolve([...(input.files ?? [])]));
    input.click();
  });
}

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
    (await pickFiles()).map((file) => ({
      name: file.name,
      async read() {
        checkFileSize(file.size);
        return decodeText(new Uint8Array(await file.arrayBuffer()));
      },
    })),

  saveFile(suggestedName, text) {
    // As plain text, the browser would add ".txt" to the name.
    const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: suggestedName }).click();
    URL.revokeObjectURL(href);
    return Promise.resolve(true);
  },

  copyText: (text) =>
    navigator.clipboard.writeText(text).catch(() => {
      throw new Refusal("This browser doesn't let the page use the clipboard.");
    }),

  logError: console.error,
};
