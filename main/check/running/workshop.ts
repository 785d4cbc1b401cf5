/** What a platform brings to running programs, and jobs in its workers. */
import type { Submission } from '../intake/submission';
import type { Interpreters } from '../work';
import { LIMITS } from './limits';
import type { PythonImage } from './sealed-python';
import type { Job, Launch, News } from './student-worker';

interface JobWorker {
  /** Gives it a further job. */
  post(job: Job): void;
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

/** Gives a worker one job. The worker is of no more use after any result that isn't the job's own. */
export type Perform = (job: Job) => Promise<Result>;

/** Lends `use` one worker, for jobs one after another, and then stops it. */
export async function withWorker<Outcome>(
  startJob: StartJob,
  signal: AbortSignal | undefined,
  use: (perform: Perform) => Promise<Outcome>,
): Promise<Outcome> {
  let finish: (result: Result) => void = () => undefined;
  let secondsInGame: number | undefined;
  const onNews = (news: News) => {
    if ('isPlaying' in news) secondsInGame = news.isPlaying ? 0 : undefined;
    else if (!('pid' in news)) finish(news);
  };
  let worker: JobWorker | undefined;

  const perform: Perform = async (job) => {
    if (signal?.aborted) return 'cancelled';
    const result = new Promise<Result>((resolve) => (finish = resolve));
    if (worker) worker.post(job);
    else worker = startJob(job, onNews);
    // Ticks are counted, and not read off the clock, so that a laptop that sleeps in mid-game blames nobody.
    const ticks = setInterval(() => {
      if (secondsInGame !== undefined && ++secondsInGame >= LIMITS.stalledSeconds) finish('stalled');
    }, 1000);
    return result.finally(() => clearInterval(ticks));
  };

  const cancel = () => finish('cancelled');
  signal?.addEventListener('abort', cancel);
  try {
    return await use(perform);
  } finally {
    signal?.removeEventListener('abort', cancel);
    await worker?.stop();
  }
}

export function runJob(startJob: StartJob, job: Job, signal?: AbortSignal): Promise<Result> {
  return withWorker(startJob, signal, (perform) => perform(job));
}
