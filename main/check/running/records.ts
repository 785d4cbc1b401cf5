/** What is seen of a student's program while it plays. Everything that the checker says is worked out from these. */

/** The student's lines that were running, innermost first: `dice.py:7|main.py:20`. */
export type Site = string;

/** One line on the console, or text put in a window. */
export interface Text {
  kind: 'text' | 'window';
  site: Site;
  text: string;
  /** True where no newline came after it, as with a prompt. */
  isOpen: boolean;
  /** Which of the game's prints it came from, counting from 0. */
  place: number;
}

/** What a program asks of its random numbers. */
export interface Chance {
  site: Site;
  /** How many values it could give, all equally likely, or 0 for any fraction. */
  size: number;
  /** The lowest of them, where they are whole numbers. The program may well add to it. */
  least?: number | null;
}

export interface Draw extends Chance {
  kind: 'draw';
  /** From 0 up to 1: how far along its values the one that it got was. */
  fraction: number;
}

/** Sets a draw. Undefined leaves it to the game's seed, and `stop` ends the game there. */
export type Luck = (chance: Chance, soFar: Entry[]) => number | 'stop' | undefined;

export interface Question {
  site: Site;
  /** What the program reads with. Only Java's Scanner tells numbers and words from lines. */
  reader: 'line' | 'word' | 'whole' | 'decimal' | 'key';
  keys?: string[] | null;
}

export interface Reply {
  text: string;
  /** Which of the game's two calls this is, if it is one. */
  call?: 0 | 1;
}

export type Answer = { kind: 'answer' } & Question & Reply;

export type Entry = Text | Draw | Answer;

export interface Ending {
  kind:
    | 'finished'
    /** We left at what looked like "play again?", without being sure of it. */
    | 'left'
    | 'stopped'
    | 'stuck'
    | 'restarts'
    | 'flooded'
    | 'spun'
    | 'memory'
    | 'slow'
    | 'died'
    | 'uncompiled'
    | 'crashed'
    | 'refused'
    | 'unsupported';
  site?: Site;
  error?: string;
  message?: string;
  what?: string;
}

/** One item in the turtle's window, in pixels from its middle, with y going down. An image's `text` is its file. */
export interface Shape {
  kind: string;
  points: number[];
  fill: string;
  outline: string;
  width: string;
  text: string;
  anchor: string;
  size: string;
  /** Which turtle it is a part of, if it is no drawing but the turtle itself. */
  turtle?: number;
}

export interface Drawing {
  background: string;
  shapes: Shape[];
}

export interface GameRecord {
  seed: number;
  entries: Entry[];
  ending: Ending;
  /** Where it first gave `random` a seed of its own. */
  seededAt?: Site;
  /** If they were asked for: the drawing at each question, and at the end. */
  drawings: Drawing[];
}

export interface Paint {
  /** A new id goes on top, a known one is replaced where it lies, and null removes it. */
  shapes?: Record<string, Shape | null>;
  screen?: { background: string; picture: Shape | null; width: number; height: number };
  /** How long the real turtle would take over it. */
  milliseconds?: number;
}

/** What a runner sends. Paints and pauses come only where drawings are wanted, and lines only where they are followed. */
export type Happening =
  | [kind: 'text' | 'window' | 'note', site: Site, text: string]
  | [kind: 'paint', change: Paint]
  /** A line is sent whole, after its pauses. `printed` is how many of its characters came before this one. */
  | [kind: 'pause', milliseconds: number, printed: number]
  | [kind: 'line', site: Site, variables?: Record<string, string>];

/** A copy of the program to play in its place, in the search for the line to edit. */
export interface EditedCopy {
  /** Those that differ. Where a Python file's lines have moved, `lines` has the number that each goes by. */
  files: (SourceFile & { lines?: number[] })[];
  /** A Java copy holds many edits, and asks Probe.java which is on. */
  switchedOn?: number;
}

export interface GameOptions {
  copy?: EditedCopy;
  luck?: Luck;
  wantsDrawings?: boolean;
  /** Python can tell of each line of code as it runs, and of its variables. Java tells only of a copy's lines. */
  follows?: 'lines' | 'variables';
  mostEntries?: number;
  mostMilliseconds?: number;
  /** Hears all that happens, in order and as the runner sent it, colours and pauses included. */
  watch?: (happening: Happening, soFar: Entry[]) => void;
}

/** Gives undefined to stop the game there. */
export type Responder = (question: Question, soFar: Entry[]) => Reply | undefined;

export interface SourceFile {
  name: string;
  text: string;
}

/** A student's program, ready to play. One seed and the same answers give the same game. */
export interface Program {
  language: 'python' | 'java';
  /** The interpreter, as in "Python 3.11". */
  runtime: string;
  /** The file that it starts from comes first. */
  sources: SourceFile[];
  play(seed: number, respond: Responder, options?: GameOptions): Promise<GameRecord>;
}

export const isText = (entry: Entry): entry is Text => entry.kind === 'text' || entry.kind === 'window';
export const isDraw = (entry: Entry): entry is Draw => entry.kind === 'draw';
export const isAnswer = (entry: Entry): entry is Answer => entry.kind === 'answer';

/** Whether the record holds the whole of a game. */
export const isComplete = ({ ending }: GameRecord) => ['finished', 'left', 'restarts'].includes(ending.kind);

/** The lines with something in them since the last answer. The question being asked is at their end. */
export function recentLines(entries: readonly Entry[]): string[] {
  const lines: string[] = [];
  for (let index = entries.length - 1; index >= 0; index--) {
    const entry = entries[index];
    if (!entry || isAnswer(entry)) break;
    if (isText(entry) && /[\p{L}\d]/u.test(entry.text)) lines.push(entry.text);
  }
  return lines.reverse();
}
