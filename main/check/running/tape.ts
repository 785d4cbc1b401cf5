/** A game as a person would see it, moment by moment: for Run, and for Show me. */
import type { Ending, GameOptions, GameRecord, Happening, Paint, Program, Question, Site } from './records';
import { playAgain, type Replay } from './replay';

export type Moment =
  /** Printed text still has its colour codes. */
  | { kind: 'print' | 'dialog' | 'typed' | 'pressed'; text: string }
  | { kind: 'paint'; paint: Paint }
  | { kind: 'pause'; milliseconds: number }
  /** The line is about to run. */
  | { kind: 'line'; site: Site; variables: Record<string, string> }
  /** What has just been printed is where a finding came out. `text` is the line of it that is wrong. */
  | { kind: 'slip'; text: string };

export type TapeRequest =
  /** A person's game, from the top. The tape holds only what follows the last answer. */
  { seed: number; answers: string[]; options?: GameOptions } | { replay: Replay; options?: GameOptions };

export interface Tape {
  moments: Moment[];
  /** The question that it is waiting on. */
  question?: Question;
  ending: Ending;
}

class Taping {
  private readonly moments: Moment[] = [];
  private question?: Question;
  private prints = 0;
  /** The parts of a line that came before its pauses. Their words arrive later, with the whole line. */
  private parts: { moment: { text: string }; end: number }[] = [];

  constructor(
    private readonly program: Program,
    private readonly slip?: Replay['slip'],
  ) {}

  /** The same program, with its questions and answers heard too. */
  get overheard(): Program {
    const play: Program['play'] = (seed, respond, options) =>
      this.program.play(
        seed,
        (question, soFar) => {
          const reply = respond(question, soFar);
          if (reply) this.moments.push({ kind: question.reader === 'key' ? 'pressed' : 'typed', text: reply.text });
          else this.question = question;
          return reply;
        },
        { ...options, wantsDrawings: true, watch: (happening) => this.hear(happening) },
      );
    return { ...this.program, play };
  }

  tape({ ending }: GameRecord): Tape {
    return { moments: this.moments, question: this.question, ending };
  }

  private hear(happening: Happening): void {
    // What it does while it is being stopped at a question is no part of the game.
    if (this.question) return;
    const { moments } = this;
    const [kind] = happening;
    if (kind === 'paint') this.addPaint(happening[1]);
    else if (kind === 'pause') this.addPause(happening[1], happening[2]);
    else if (kind === 'line') moments.push({ kind, site: happening[1], variables: happening[2] ?? {} });
    else if (kind === 'text' || kind === 'window') {
      const text = happening[2];
      if (kind === 'text') this.addPrint(text);
      // In Python a dialog has a title and a message, and one line alone is the window's title.
      else if (this.program.language === 'java' || text.includes('\n')) moments.push({ kind: 'dialog', text });
      if (this.prints++ === this.slip?.place) moments.push({ kind: 'slip', text: this.slip.text });
    }
  }

  private addPause(milliseconds: number, printed: number): void {
    if (printed > (this.parts.at(-1)?.end ?? 0)) {
      const moment = { kind: 'print' as const, text: '' };
      this.parts.push({ moment, end: printed });
      this.moments.push(moment);
    }
    this.moments.push({ kind: 'pause', milliseconds });
  }

  private addPrint(text: string): void {
    const characters = Array.from(text);
    let start = 0;
    for (const { moment, end } of this.parts.splice(0)) {
      moment.text = characters.slice(start, end).join('');
      start = end;
    }
    this.moments.push({ kind: 'print', text: characters.slice(start).join('') });
  }

  /** Words that a turtle writes are told of first, just as a dialog's are, and are then painted. */
  private addPaint(paint: Paint): void {
    const { moments } = this;
    const slip = moments.at(-1)?.kind === 'slip' ? moments.splice(-1) : [];
    const last = moments.at(-1);
    const shapes = Object.values(paint.shapes ?? {});
    if (last?.kind === 'dialog' && shapes.some((shape) => shape?.text === last.text)) moments.pop();
    moments.push({ kind: 'paint', paint }, ...slip);
  }
}

export async function tapeOf(program: Program, request: TapeRequest): Promise<Tape> {
  if ('replay' in request) {
    const taping = new Taping(program, request.replay.slip);
    return taping.tape(await playAgain(taping.overheard, request.replay, request.options));
  }
  const taping = new Taping(program);
  const left = request.answers.map((text) => ({ text }));
  const tape = taping.tape(await taping.overheard.play(request.seed, () => left.shift(), request.options));
  const lastAnswer = tape.moments.map(({ kind }) => kind === 'typed' || kind === 'pressed').lastIndexOf(true);
  return { ...tape, moments: tape.moments.slice(lastAnswer + 1) };
}
