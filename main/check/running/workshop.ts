/** What a platform brings to running programs, and one job in one of its workers. */
import type { Submission } from '../intake/submission';
import type { Interpreters } from '../work';
import { LIMITS } from './limits';
import type { PythonImage } from './sealed-python';
import type { Job, Launch, News } from './student-worker';

interface JobWorker {
  /** Resolves once the worker has gone, with any process that it started. */
  stop(): Promise<void>;
}

export type StartJob = (job: Job, onNews: (news: News) => void) => JobWorker;

/** The machine's own interpreters, for the length of one check. */
export interface Machine {
  /** Gives `use` a way to start the work, in a temporary copy. Refuses if there is no interpreter or no room. */
  withCopy<Result>(submission: Submission, use: (launch: Launch) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

export interface Workshop {
  processors: number;
  pythonImage(): Promise<PythonImage>;
  startJob: StartJob;
  /** A browser has none. */
  openMachine?(interpreters: Interpreters): Machine;
}

type Result = Exclude<News, { isPlaying: boolean } | { pid: number | undefined }> | 'stalled' | 'cancelled';

export async function runJob(startJob: StartJob, job: Job, signal?: AbortSignal): Promise<Result> {
  if (signal?.aborted) return 'cancelled';
  let finish: (result: Result) => void = () => undefined;
  const result = new Promise<Result>((resolve) => (finish = resolve));
  const cancel = () => finish('cancelled');
  signal?.addEventListener('abort', cancel);

  // Ticks are counted, and not read off the clock, so that a laptop that sleeps in mid-game blames nobody.
  let secondsInGame: number | undefined;
  const ticks = setInterval(() => {
    if (secondsInGame !== undefined && ++secondsInGame >= LIMITS.stalledSeconds) finish('stalled');
  }, 1000);
  let worker: JobWorker | undefined;
  try {
    worker = startJob(job, (news) => {
      if ('isPlaying' in news) secondsInGame = news.isPlaying ? 0 : undefined;
      else if (!('pid' in news)) finish(news);
    });
    return await result;
  } finally {
    clearInterval(ticks);
    signal?.removeEventListener('abort', cancel);
    await worker?.stop();
  }
}
