/** Node's part in checking, for the desktop app and the command. It is loaded on first use. */
import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { PythonImage } from '../../check/running/sealed-python';
import type { News } from '../../check/running/student-worker';
import type { StartJob, Workshop } from '../../check/running/workshop';
import { ThisMachine } from './machine';
import { endProcessTree } from './process-tree';

export { itemAt } from './disk-items';
export { findInterpreter } from './interpreters';

// It holds for every thread that is started from now on. Each makes sure of it before it loads Python.
setFlagsFromString('--disallow-code-generation-from-strings');

/** In shared memory, so that no thread needs a copy. The build puts these beside whichever bundle holds this file. */
async function readShared(name: string): Promise<Uint8Array> {
  const contents = await readFile(join(__dirname, 'python', name));
  const shared = new Uint8Array(new SharedArrayBuffer(contents.length));
  shared.set(contents);
  return shared;
}

async function loadImage(): Promise<PythonImage & { compiled: WebAssembly.Module }> {
  const [wasm, library, snapshot] = await Promise.all([
    readShared('python.wasm'),
    readShared('library.zip'),
    readShared('snapshot.bin'),
  ]);
  // While one compiled copy lives, V8 gives each thread that one, with all that it has optimised so far.
  return { wasm, library, snapshot, compiled: await WebAssembly.compile(new Uint8Array(wasm)) };
}

const startJob: StartJob = (job, onNews) => {
  let pid: number | undefined;
  const endProcess = () => pid !== undefined && endProcessTree(pid);
  process.prependListener('exit', endProcess);
  const worker = new Worker(join(__dirname, 'check-worker.cjs'), { env: {} })
    .on('message', (news: News) => ('pid' in news ? (pid = news.pid) : onNews(news)))
    .on('error', (error) => onNews({ failure: String(error) }));
  worker.postMessage(job);
  return {
    post: (next) => worker.postMessage(next),
    async stop() {
      process.off('exit', endProcess);
      endProcess();
      await worker.terminate();
    },
  };
};

/** It holds Python's image for as long as it is kept. */
export function openWorkshop(): Workshop {
  let image: Promise<PythonImage> | undefined;
  return {
    processors: availableParallelism(),
    pythonImage: () => (image ??= loadImage()),
    startJob,
    openMachine: (interpreters) => new ThisMachine(interpreters),
  };
}
