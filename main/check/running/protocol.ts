/**
 * The line between the checker and a runner. The checker sends lines of text:
 *
 *     play <seed> <most entries> <most characters> <most milliseconds> <1 to send drawings>
 *     answer <text>
 *     stop
 *
 * A runner answers each with one line of JSON: what has happened since, and then a question or the game's ending.
 */
import { Canvas, type Paint } from './canvas';
import { LIMITS } from './limits';
import type { Ending, GameOptions, GameRecord, Question, Responder, Site } from './records';

type SentEntry = ['text' | 'window' | 'note', Site, string] | ['draw', Site, string, number] | ['paint', Paint];

export interface RunnerMessage {
  entries: SentEntry[];
  ask?: Question;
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
const TERMINAL_CODES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|c)/g;

function addToRecord(record: GameRecord, canvas: Canvas, { entries }: RunnerMessage): void {
  for (const entry of entries) {
    if (entry[0] === 'paint') {
      canvas.paint(entry[1]);
      continue;
    }
    const [kind, site, text] = entry;
    if (kind === 'draw') record.entries.push({ kind, site, source: text, value: entry[3] });
    else if (kind === 'note') record.seededAt ??= site;
    else {
      const lines = text.replace(TERMINAL_CODES, '').split(/\r\n|[\r\n]/);
      lines.forEach((line, index) => {
        const isLast = index === lines.length - 1;
        if (line !== '' || (index === 0 && !isLast)) {
          record.entries.push({ kind, site, text: line, isOpen: isLast && kind === 'text' });
        }
      });
    }
  }
  if (canvas.isUsed) record.drawings.push(canvas.drawing);
}

export async function playOn(
  runner: Runner,
  seed: number,
  respond: Responder,
  { mostEntries = LIMITS.entries, wantsDrawings = false }: GameOptions = {},
): Promise<GameRecord> {
  const record: GameRecord = { seed, entries: [], ending: { kind: 'stopped' }, drawings: [] };
  const canvas = new Canvas();
  const limits = [mostEntries, LIMITS.characters, LIMITS.processorSeconds * 1000];
  const last = await runner.play(`play ${seed} ${limits.join(' ')} ${Number(wantsDrawings)}`, (message) => {
    addToRecord(record, canvas, message);
    const reply = message.ask && respond(message.ask, record.entries);
    if (!message.ask || !reply) return 'stop';
    record.entries.push({ ...message.ask, ...reply, kind: 'answer' });
    return `answer ${reply.text}`;
  });
  addToRecord(record, canvas, last);
  return { ...record, ending: last.ending ?? record.ending };
}
