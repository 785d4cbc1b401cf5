/**
 * One run of a program. Nothing in it ever waits for a person: one seed and the same answers give the same game, so
 * it is played again from the top with each new answer.
 */
import type { Submission } from '../../../check/intake/submission';
import type { CodeLine } from '../../../check/report';
import { addressOf } from '../../../check/reports/images';
import type { Ending, Question, SourceFile } from '../../../check/running/records';
import type { Replay } from '../../../check/running/replay';
import type { Tape, TapeRequest } from '../../../check/running/tape';
import type { Perform } from '../../../check/running/workshop';
import type { Pace } from '../../play/playback';
import { describeEnding, type EndingView } from './endings';
import { answerFor, keyLabels } from './keys';
import { Reel } from './reel';
import { Steps, type Step, type StepsView } from './steps';
import type { ConsoleLine } from './terminal';
import type { Picture } from './turtle-window';

type TakeTape = (request: TapeRequest) => ReturnType<Perform>;

/** Lends `use` the program, loaded in a worker of its own. */
export type WithProgram = <Result>(
  submission: Submission,
  signal: AbortSignal,
  use: (takeTape: TakeTape) => Promise<Result>,
) => Promise<Result>;

/** `place` is the line that it has come to rest on. */
export type OnChange = (place?: CodeLine) => void;

/** The game in which a rule goes wrong. */
export interface Showing {
  rule: string;
  replay: Replay;
}

export interface RunView {
  id: number;
  state: 'working' | 'playing' | 'asking' | 'over';
  /** Changes with each question. */
  answers: number;
  lines: ConsoleLine[];
  picture?: Picture;
  /** While it listens for keys and not for lines: those that it names. */
  keys?: { key: string; label: string }[];
  ending?: EndingView;
  /** In Show me, the rule that goes wrong. */
  rule?: string;
  steps?: StepsView;
}

/** A loop that draws for ever has to be ended from outside, with all that it drew. This much a turn gets its beginning. */
const GLIMPSE_MILLISECONDS = 2;
const SEEDS = 2 ** 31;

let runs = 0;

export class Run {
  private readonly id = ++runs;
  private readonly seed = Math.floor(Math.random() * SEEDS);
  private readonly abort = new AbortController();
  private readonly reel: Reel;
  private submission?: Submission;
  private readonly answers: string[] = [];
  /** What was typed or pressed before its question came. */
  private readonly ahead: ({ line: string } | { key: string })[] = [];
  private wake?: () => void;
  /** The latest question. It is open unless the program is working. */
  private question?: Question;
  private isWorking = true;
  private ending?: Ending | 'stalled';
  private steps?: Steps;

  constructor(
    private readonly withProgram: WithProgram,
    pace: () => Pace,
    private readonly onChange: OnChange,
    readonly showing?: Showing,
  ) {
    this.reel = new Reel(pace, showing !== undefined, () => this.announce());
  }

  get sources(): SourceFile[] {
    return this.submission?.sources ?? [];
  }

  get hasMarkedLine(): boolean {
    return this.endingView?.place !== undefined;
  }

  /** Ends when the program does. What it did may go on being shown for longer. */
  async play(reading: Promise<Submission>): Promise<void> {
    try {
      const submission = (this.submission = await reading);
      const outcome = await this.withProgram(submission, this.abort.signal, (takeTape) => this.playAll(takeTape));
      if (outcome === 'stalled') await this.recoverFromStall(submission);
    } catch (error) {
      this.stop();
      throw error;
    }
  }

  type(line: string): void {
    this.offer({ line });
  }

  /** Takes a key by the browser's name for it, or by Tk's. */
  press(key: string): void {
    if (this.question && answerFor(key, this.question) !== undefined) this.offer({ key });
  }

  skip(): void {
    this.reel.skip();
  }

  stepTo(step: Step): void {
    if (this.steps) this.reel.seek(this.steps.cursorFor(step, this.reel.cursor));
  }

  stop(): void {
    if (this.state !== 'over') this.ending = { kind: 'stopped' };
    this.isWorking = false;
    this.abort.abort();
    this.wake?.();
    this.reel.halt();
  }

  /** One of the program's own pictures, as a `data:` address. */
  picture(name: string): string | undefined {
    const file = this.submission?.files.find((one) => one.name === name);
    return file && addressOf(name, file.bytes);
  }

  /** `find` says where a line of the program as it was run is now. */
  view(find: (line: CodeLine) => CodeLine | undefined): RunView {
    const { id, state, reel, question } = this;
    const moved = <Part extends { place?: CodeLine }>(part?: Part) =>
      part && { ...part, place: part.place && find(part.place) };
    return {
      id,
      state,
      answers: this.answers.length,
      lines: reel.lines,
      picture: reel.picture,
      keys: question?.reader === 'key' && !this.showing && state !== 'over' ? keyLabels(question) : undefined,
      ending: moved(this.endingView),
      rule: this.showing?.rule,
      steps: moved(this.stepsView),
    };
  }

  private get state(): RunView['state'] {
    if (this.reel.isPlaying) return 'playing';
    if (this.isWorking) return 'working';
    return this.ending ? 'over' : 'asking';
  }

  private get endingView(): EndingView | undefined {
    const { ending, showing } = this;
    if (this.state !== 'over' || !ending) return undefined;
    const isCutShort = ending !== 'stalled' && ending.kind === 'stopped';
    return showing && (isCutShort || !this.reel.isAtEnd) ? undefined : describeEnding(ending);
  }

  private get stepsView(): StepsView | undefined {
    return this.reel.isPlaying ? undefined : this.steps?.viewAt(this.reel.cursor);
  }

  private announce(): void {
    this.onChange(this.stepsView?.place ?? this.endingView?.place);
  }

  private async playAll(takeTape: TakeTape): Promise<'stalled' | undefined> {
    const follows = this.showing && this.submission?.language === 'python' ? 'variables' : undefined;
    do {
      const tape = await this.fetch(takeTape, { follows });
      if (typeof tape === 'string') return tape === 'stalled' ? tape : undefined;
      this.take(tape);
    } while (!this.ending && (await this.nextAnswer()));
    return undefined;
  }

  private async recoverFromStall(submission: Submission): Promise<void> {
    const { signal } = this.abort;
    const mostMilliseconds = GLIMPSE_MILLISECONDS * (this.answers.length + 1);
    const tape = await this.withProgram(submission, signal, (takeTape) => this.fetch(takeTape, { mostMilliseconds }));
    if (tape === 'cancelled') return;
    if (tape !== 'stalled') return this.take({ ...tape, question: undefined });
    [this.ending, this.isWorking] = ['stalled', false];
    this.announce();
  }

  private async fetch(takeTape: TakeTape, options: TapeRequest['options']): Promise<Tape | 'stalled' | 'cancelled'> {
    const { showing, seed, answers } = this;
    const result = await takeTape(showing ? { replay: showing.replay, options } : { seed, answers, options });
    if (this.abort.signal.aborted) return 'cancelled';
    if (typeof result === 'string') return result;
    if ('tape' in result) return result.tape;
    throw new Error('failure' in result ? result.failure : 'The worker gave no tape.');
  }

  private take({ moments, question, ending }: Tape): void {
    this.isWorking = false;
    this.question = question;
    if (this.showing || !question) this.ending = ending;
    if (this.showing) this.steps = new Steps(moments);
    this.reel.add(moments, this.steps?.slip);
  }

  /** Input during an animation finishes it at once, and is never lost. */
  private offer(input: Run['ahead'][number]): void {
    this.reel.skip();
    if (this.ending || this.showing) return;
    this.ahead.push(input);
    this.wake?.();
  }

  /** False if the run is stopped first. */
  private async nextAnswer(): Promise<boolean> {
    while (this.question && !this.abort.signal.aborted) {
      const input = this.ahead.shift();
      if (!input) {
        await new Promise<void>((resolve) => (this.wake = resolve));
        continue;
      }
      const isKey = this.question.reader === 'key';
      const text = 'key' in input ? answerFor(input.key, this.question) : isKey ? undefined : input.line;
      if (text === undefined) continue;
      this.answers.push(text);
      this.isWorking = true;
      this.reel.skip();
      this.reel.add([{ kind: isKey ? 'pressed' : 'typed', text }]);
      return true;
    }
    return false;
  }
}
