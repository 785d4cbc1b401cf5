/** The entry point of a checking thread. Python gets a JavaScript realm of its own, with nothing of Node's in it. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import { parentPort } from 'node:worker_threads';
import type * as SealedPython from '../../check/running/sealed-python';
import { performJob, type Job, type News, type WorkerTools } from '../../check/running/student-worker';
import { RunnerProcess } from './runner-process';

function canMakeCodeFromText(): boolean {
  try {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- It is only to see that this fails.
    return typeof new Function('') === 'function';
  } catch {
    return false;
  }
}

function python(): typeof SealedPython {
  // Should any object of this thread's ever leak into the realm, its `constructor` would be a way to run code out here.
  if (canMakeCodeFromText()) throw new Error("Python can't be sealed on this version of Node.");
  const realm = createContext(Object.create(null) as object, { codeGeneration: { strings: false } });
  const code = readFileSync(join(__dirname, 'python/realm.js'), 'utf8');
  return runInContext(`${code};sealedPython`, realm, { filename: 'realm.js' }) as typeof SealedPython;
}

const tell = (news: News) => parentPort?.postMessage(news);

const tools: WorkerTools = {
  tell,
  python,
  startProcess: (launch) => new RunnerProcess(launch, (pid) => tell({ pid })),
};

parentPort?.on('message', (job: Job) => void performJob(job, tools));
