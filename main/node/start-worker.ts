import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { StartWorker } from '../engine/odds/worker-link';

export const startWorker: StartWorker = ({ job, onResult, onError }) => {
  // The build puts the workers beside whichever bundle holds this file.
  const worker = new Worker(join(__dirname, `${job}-worker.cjs`)).on('message', onResult).on('error', onError);
  return {
    post: (message) => worker.postMessage(message),
    terminate: () => void worker.terminate(),
  };
};
