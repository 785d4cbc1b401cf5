/** What a checking worker does. It serves one student and is then thrown away, with whatever their program did to it. */
import type { RuleValues } from '../../engine/house-rules';
import { checkerFor } from '../../games/checkers';
import type { Submission } from '../intake/submission';
import { judge, type Judgement } from '../judging/checker';
import { playOn, type Runner, type RunnerMessage } from './protocol';
import type { Program } from './records';
import type * as SealedPython from './sealed-python';

const BUILT_IN_PYTHON = 'Python 3.14';

/** How to start a runner as a process of the machine's own. */
export interface Launch {
  /** As in "Java 17". */
  runtime: string;
  command: string;
  args: string[];
  cwd: string;
  env: Record<string, string | undefined>;
}

export type Engine = { image: SealedPython.PythonImage } | { launch: Launch };

export type Job =
  | { snapshotOf: SealedPython.PythonBinaries }
  | { game: string; rules: RuleValues; submission: Submission; engine: Engine };

export type News =
  | { snapshot: Uint8Array }
  | { judgement: Judgement }
  | { failure: string }
  /** Built-in Python has begun or ended a game. One that never ends can only be noticed from outside. */
  | { isPlaying: boolean }
  /** The process to end if the worker is stopped. */
  | { pid: number | undefined };

export interface WorkerTools {
  python(): typeof SealedPython;
  startProcess?(launch: Launch): Runner;
  tell(news: News): void;
}

async function startSealed(image: SealedPython.PythonImage, work: Submission, tools: WorkerTools): Promise<Runner> {
  const playGame = await tools.python().startPython(image, work.files, work.sources[0]?.name ?? '');
  const read = (text: string) => JSON.parse(text) as RunnerMessage;
  const play = (request: string, reply: (message: RunnerMessage) => string): RunnerMessage => {
    tools.tell({ isPlaying: true });
    try {
      return read(playGame(request, (message) => reply(read(message))));
    } catch (error) {
      return { entries: [], ending: { kind: 'died', message: String(error).trim().split('\n').at(-1) } };
    } finally {
      tools.tell({ isPlaying: false });
    }
  };
  return { play: (request, reply) => Promise.resolve(play(request, reply)) };
}

export async function startProgram(submission: Submission, engine: Engine, tools: WorkerTools): Promise<Program> {
  const runner =
    'image' in engine ? await startSealed(engine.image, submission, tools) : tools.startProcess?.(engine.launch);
  if (!runner) throw new Error('This platform starts no processes.');
  return {
    language: submission.language,
    runtime: 'image' in engine ? BUILT_IN_PYTHON : engine.launch.runtime,
    sources: submission.sources,
    play: (...game) => playOn(runner, ...game),
  };
}

async function resultOf(job: Job, tools: WorkerTools): Promise<News> {
  if ('snapshotOf' in job) return { snapshot: await tools.python().takeSnapshot(job.snapshotOf) };
  const program = await startProgram(job.submission, job.engine, tools);
  return { judgement: await judge(checkerFor(job.game), program, job.rules) };
}

export async function performJob(job: Job, tools: WorkerTools): Promise<void> {
  tools.tell(await resultOf(job, tools).catch((error: unknown) => ({ failure: String(error) })));
}
