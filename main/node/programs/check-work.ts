/** Checks students side by side. The command and the window are both thin ends over `checkWork`. */
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Judgement } from '../../check/judging/checker';
import type { StudentReport } from '../../check/report';
import type { CheckRequest, Language } from '../../check/work';
import { Refusal } from '../../engine/refusal';
import type { Assignment, FromWorker, ToWorker } from './check-worker';
import { endProcessTree } from './process-tree';
import { prepareRunner, type Runner } from './runners';
import { whyUnjudged } from './why-unjudged';

/** Given 2,048 MB or more, V8 lets a heap grow fourfold between collections. Just under that, it only doubles. */
const resourceLimits = { maxOldGenerationSizeMb: 2000 };

/** One thread, and the student's process that it has running. */
class CheckingThread {
  private worker?: Worker;
  private pid?: number;
  private onStop?: () => void;

  constructor(private readonly runnerFor: (language: Language) => Promise<Runner>) {}

  /** Gives undefined if it was stopped. */
  async check(assignment: Assignment): Promise<Judgement | undefined> {
    try {
      return await this.ask({ check: assignment });
    } catch (error) {
      this.stop();
      return this.ask({ giveUp: assignment, why: whyUnjudged(error) });
    }
  }

  stop(): void {
    if (this.pid !== undefined) endProcessTree(this.pid);
    void this.worker?.terminate();
    this.worker = this.pid = undefined;
    this.onStop?.();
  }

  private ask(request: ToWorker): Promise<Judgement | undefined> {
    // The build puts the worker beside whichever bundle holds this file.
    const worker = (this.worker ??= new Worker(join(__dirname, 'check-worker.cjs'), { resourceLimits }));
    const send = (message: ToWorker) => worker.postMessage(message);
    return new Promise((resolve, reject) => {
      this.onStop = () => resolve(undefined);
      worker.removeAllListeners('message').removeAllListeners('error').on('error', reject);
      worker.on('message', (message: FromWorker) => {
        if ('judgement' in message) resolve(message.judgement);
        else if ('pid' in message) this.pid = message.pid;
        else {
          this.runnerFor(message.needs).then(
            (runner) => send({ runner }),
            (error: unknown) => send({ failure: error instanceof Refusal ? error.message : String(error) }),
          );
        }
      });
      send(request);
    });
  }
}

/** Reports come as they are ready, each with its place in `work`. An abort, or the program's exit, ends every process. */
export async function checkWork(
  { game, rules, work, interpreters }: CheckRequest,
  onReport: (report: StudentReport, index: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'homeroom-check-'));
  const runners: Partial<Record<Language, Promise<Runner>>> = {};
  const runnerFor = (language: Language) =>
    (runners[language] ??= prepareRunner(language, interpreters[language], folder));
  const threads = work.slice(0, availableParallelism()).map(() => new CheckingThread(runnerFor));
  const stop = () => threads.forEach((thread) => thread.stop());
  const cleanUp = () => {
    stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  signal?.addEventListener('abort', stop);
  process.once('exit', cleanUp);

  const queue = work.entries();
  const drain = async (thread: CheckingThread) => {
    for (const [index, one] of queue) {
      const judgement = signal?.aborted ? undefined : await thread.check({ game, rules, folder, work: one });
      if (!judgement) return;
      onReport({ student: one.student, game, ...judgement }, index);
    }
  };
  try {
    await Promise.all(threads.map(drain));
    await Promise.allSettled(Object.values(runners));
  } finally {
    process.off('exit', cleanUp);
    signal?.removeEventListener('abort', stop);
    cleanUp();
  }
}
