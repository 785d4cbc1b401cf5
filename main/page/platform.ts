import { decodeText } from '../engine/decode-text';
import { Refusal } from '../engine/refusal';
import { checkFileSize, EXTENSION } from '../engine/saved-game';
import type { Platform } from '../host/platform';
import { browserStore } from './store';
import InlineWorker from './worker?worker&inline';

function pickFile(): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: `.${EXTENSION}` });
  return new Promise((resolve) => {
    for (const type of ['change', 'cancel']) input.addEventListener(type, () => resolve(input.files?.[0]));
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

  async chooseFile() {
    const file = await pickFile();
    if (!file) return undefined;
    checkFileSize(file.size);
    return decodeText(new Uint8Array(await file.arrayBuffer()));
  },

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
