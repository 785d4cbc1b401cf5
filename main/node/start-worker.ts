import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { StartWorker } from '../engine/odds/worker-link';

export const startWorker: StartWorker = ({ onResult, onError }) => {
  // The build puts the worker beside whichever bundle holds this file.
  const worker = new Worker(join(__dirname, 'worker.cjs')).on('message', onResult).on('error', onError);
  return {
    post: (message) => worker.postMessage(message),
    terminate: () => void worker.terminate(),
  };
};
