/** What a program's worker does. It serves one student and is then thrown away, with whatever their program did to it. */
import type { RuleValues } from '../../engine/house-rules';
import { checkerFor } from '../../games/checkers';
import type { Submission } from '../intake/submission';
import { judge, type Judgement } from '../judging/checker';
import { playOn, type Runner, type RunnerMessage } from './protocol';
import type { Program } from './records';
import type * as SealedPython from './sealed-python';
import { tapeOf, type Tape, type TapeRequest } from './tape';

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

/** A worker that has been warmed up needs no image. */
export type Engine = { image?: SealedPython.PythonImage } | { launch: Launch };

export type Job =
  | { snapshotOf: SealedPython.PythonBinaries }
  /** Starts Python ahead of the next job, and gives no news. */
  | { warmUp: SealedPython.PythonImage }
  /** Only the first of these brings the program. */
  | { tapeOf: TapeRequest; submission: Submission; engine: Engine }
  | { tapeOf: TapeRequest }
  | { game: string; rules: RuleValues; submission: Submission; engine: Engine };

export type News =
  | { snapshot: Uint8Array }
  | { judgement: Judgement }
  | { tape: Tape }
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

let warmPython: Promise<SealedPython.LoadProgram> | undefined;
let tapedProgram: Program | undefined;

async function startSealed(work: Submission, tools: WorkerTools, image?: SealedPython.PythonImage): Promise<Runner> {
  const loadProgram = await (image ? tools.python().startPython(image) : warmPython);
  if (!loadProgram) throw new Error('Python was never started.');
  const playGame = loadProgram(work.files, work.sources[0]?.name ?? '');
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

/** @public The maker of half-written programs plays them with this, and no judge. */
export async function startProgram(submission: Submission, engine: Engine, tools: WorkerTools): Promise<Program> {
  const runner =
    'launch' in engine ? tools.startProcess?.(engine.launch) : await startSealed(submission, tools, engine.image);
  if (!runner) throw new Error('This platform starts no processes.');
  return {
    language: submission.language,
    runtime: 'launch' in engine ? engine.launch.runtime : BUILT_IN_PYTHON,
    sources: submission.sources,
    play: (...game) => playOn(runner, ...game),
  };
}

async function resultOf(job: Job, tools: WorkerTools): Promise<News | undefined> {
  if ('snapshotOf' in job) return { snapshot: await tools.python().takeSnapshot(job.snapshotOf) };
  if ('warmUp' in job) return (warmPython = tools.python().startPython(job.warmUp)).then(() => undefined);
  if ('tapeOf' in job) {
    if ('engine' in job) tapedProgram = await startProgram(job.submission, job.engine, tools);
    if (!tapedProgram) throw new Error('No program was loaded.');
    return { tape: await tapeOf(tapedProgram, job.tapeOf) };
  }
  const program = await startProgram(job.submission, job.engine, tools);
  return { judgement: await judge(checkerFor(job.game), program, job.rules) };
}

export async function performJob(job: Job, tools: WorkerTools): Promise<void> {
  const news = await resultOf(job, tools).catch((error: unknown) => ({ failure: String(error) }));
  if (news) tools.tell(news);
}
