/**
 * The line between the checker and a runner. The checker sends lines of text:
 *
 *     play <most entries> <most characters> <most milliseconds> <1 to send drawings> <1 to follow lines, 2 variables>
 *     answer <text>
 *     luck <fraction>
 *     stop
 *
 * For an edited copy, `play` goes on with fields that each begin with U+001F: the edit that is on, and then each file's
 * name, line numbers and text, with U+001E for its newlines.
 *
 * A runner answers each with one line of JSON: what has happened since, and then a question, a draw or the game's
 * ending.
 */
import { Canvas } from './canvas';
import { LIMITS } from './limits';
import { seededLuck } from './luck';
import type { Chance, EditedCopy, Ending, GameOptions, GameRecord, Happening, Question, Responder } from './records';

export interface RunnerMessage {
  entries: Happening[];
  ask?: Question;
  draw?: Chance;
  ending?: Ending;
  /** The runner can't play another game, and is about to exit. */
  isLeaving?: boolean;
}

/** A student's program, loaded in an interpreter. */
export interface Runner {
  /** Plays one game. `reply` hears each message but the last, which is the result. */
  play(request: string, reply: (message: RunnerMessage) => string): Promise<RunnerMessage>;
}

// eslint-disable-next-line no-control-regex -- These are the codes for colours, the cursor and a window's title.
export const TERMINAL_CODES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|c)/g;

class Recording {
  readonly record: GameRecord;
  private readonly canvas = new Canvas();
  private prints = 0;

  constructor(
    seed: number,
    private readonly options: GameOptions,
  ) {
    this.record = { seed, entries: [], ending: { kind: 'stopped' }, drawings: [] };
  }

  add({ entries, ask, ending }: RunnerMessage): void {
    const { record, canvas } = this;
    for (const happening of entries) {
      this.options.watch?.(happening, record.entries);
      const [kind] = happening;
      if (kind === 'paint') canvas.paint(happening[1]);
      else if (kind === 'note') record.seededAt ??= happening[1];
      else if (kind === 'text' || kind === 'window') this.addText(kind, happening[1], happening[2]);
    }
    if (this.options.wantsDrawings && (ask ?? ending)) record.drawings.push(canvas.drawing);
    record.ending = ending ?? record.ending;
  }

  private addText(kind: 'text' | 'window', site: string, printed: string): void {
    const lines = printed.replace(TERMINAL_CODES, '').split(/\r\n|[\r\n]/);
    const place = this.prints++;
    lines.forEach((text, index) => {
      const isLast = index === lines.length - 1;
      if (text !== '' || (index === 0 && !isLast))
        this.record.entries.push({ kind, site, text, isOpen: isLast && kind === 'text', place });
    });
  }
}

function fieldsOf({ files, switchedOn = -1 }: EditedCopy): string[] {
  const texts = files.flatMap(({ name, lines = [], text }) => [
    name,
    lines.join(' '),
    text.replace(/\r\n?|\n/g, '\x1e'),
  ]);
  return [String(switchedOn), ...texts];
}

function requestFor(options: GameOptions): string {
  const {
    mostEntries = LIMITS.entries,
    mostMilliseconds = LIMITS.processorSeconds * 1000,
    wantsDrawings,
    follows,
    copy,
  } = options;
  const following = [undefined, 'lines', 'variables'].indexOf(follows);
  const words = ['play', mostEntries, LIMITS.characters, mostMilliseconds, wantsDrawings ? 1 : 0, following];
  return [words.join(' '), ...(copy ? fieldsOf(copy) : [])].join('\x1f');
}

export async function playOn(
  runner: Runner,
  seed: number,
  respond: Responder,
  options: GameOptions = {},
): Promise<GameRecord> {
  const recording = new Recording(seed, options);
  const { record } = recording;
  const leftToSeed = seededLuck(seed);
  const last = await runner.play(requestFor(options), (message) => {
    recording.add(message);
    if (message.draw) {
      const unset = leftToSeed(message.draw);
      const fraction = options.luck?.(message.draw, record.entries) ?? unset;
      if (fraction === 'stop') return 'stop';
      const { site, size, least } = message.draw;
      record.entries.push({ kind: 'draw', site, size, least, fraction });
      return `luck ${fraction}`;
    }
    const reply = message.ask && respond(message.ask, record.entries);
    if (!message.ask || !reply) return 'stop';
    record.entries.push({ ...message.ask, ...reply, kind: 'answer' });
    return `answer ${reply.text}`;
  });
  recording.add(last);
  return record;
}
