/**
 * The line between the checker and a runner. The checker sends lines of text:
 *
 *     play <seed> <most entries> <most characters> <most milliseconds> <1 to send drawings>
 *     answer <text>
 *     stop
 *
 * A runner answers each with one line of JSON: what has happened since, and then a question or the game's ending.
 */
import { stripVTControlCharacters } from 'node:util';
import { LIMITS } from './limits';
import type { Drawing, Ending, GameOptions, GameRecord, Question, Reply, Site } from './records';

type SentEntry = ['text' | 'window' | 'note', Site, string] | ['draw', Site, string, number];

export interface RunnerMessage {
  entries: SentEntry[];
  ask?: Question;
  ending?: Ending;
  drawing?: Drawing | null;
  /** The runner can't play another game, and is about to exit. */
  isLeaving?: boolean;
}

export function playRequest(
  seed: number,
  { mostEntries = LIMITS.entries, wantsDrawings = false }: GameOptions,
): string {
  return `play ${seed} ${mostEntries} ${LIMITS.characters} ${LIMITS.processorSeconds * 1000} ${Number(wantsDrawings)}\n`;
}

export const replyRequest = (reply?: Reply) => (reply ? `answer ${reply.text}\n` : 'stop\n');

export function addToRecord(record: GameRecord, { entries, drawing }: RunnerMessage): void {
  if (drawing) record.drawings.push(drawing);
  for (const entry of entries) {
    const [kind, site, text] = entry;
    if (kind === 'draw') record.entries.push({ kind, site, source: text, value: entry[3] });
    else if (kind === 'note') record.seededAt ??= site;
    else {
      const lines = (text.includes('\x1b') ? stripVTControlCharacters(text) : text).split(/\r\n|[\r\n]/);
      lines.forEach((line, index) => {
        const isLast = index === lines.length - 1;
        if (line !== '' || (index === 0 && !isLast)) {
          record.entries.push({ kind, site, text: line, isOpen: isLast && kind === 'text' });
        }
      });
    }
  }
}
