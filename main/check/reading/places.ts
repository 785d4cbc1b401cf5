/** Every printed number comes from a place, which is how it is known again in the next move or the next game. */
import { isText, type Entry, type Text } from '../running/records';
import { parseLine, type ParsedLine } from './numbers';

/** Three ways to know a number again. */
export interface Slot {
  /** Its slot in these words on this line of code. */
  place: string;
  /** Its slot in these words anywhere, which joins up code that was pasted. */
  wording: string;
  /** Its slot on this line of code, whatever the words. */
  column: string;
}

export interface PrintedNumber {
  value: number;
  entry: Text;
  at: Slot;
}

/** What a program did between two moves. */
export interface Passage {
  entries: Entry[];
  numbers: PrintedNumber[];
}

/** A worker serves one program, which prints the same lines again and again. */
const parsedLines = new Map<string, ParsedLine>();
const slotsByLine = new Map<string, Slot[]>();

export function parsed({ text }: Text): ParsedLine {
  const line = parsedLines.get(text) ?? parseLine(text);
  parsedLines.set(text, line);
  return line;
}

export const hasWords = (line: Text) => /\p{L}/u.test(parsed(line).shape);

/** Lines are counted back from the last, which is the newest row of a table that is printed again. */
export function passageOf(entries: Entry[]): Passage {
  const later = new Map<string, number>();
  const counted = (kind: string) => {
    const count = later.get(kind) ?? 0;
    later.set(kind, count + 1);
    return `${kind} ${count}`;
  };
  const rows = entries
    .filter(isText)
    .filter((entry) => parsed(entry).numbers.length > 0)
    .reverse()
    .map((entry) => {
      const { shape, numbers } = parsed(entry);
      const [code, words] = [counted(entry.site), counted(hasWords(entry) ? shape : entry.site + shape)];
      const slots =
        slotsByLine.get(code + words) ??
        numbers.map((_, slot) => ({
          place: `${code} ${shape} ${slot}`,
          wording: `${words} ${slot}`,
          column: `${code} ${slot}/${numbers.length}`,
        }));
      slotsByLine.set(code + words, slots);
      return slots.map((at, slot) => ({ value: numbers[slot] ?? 0, entry, at }));
    });
  return { entries, numbers: rows.reverse().flat() };
}

/** What comes before the first cut, and then what follows each one. */
export function cutAt(entries: Entry[], cuts: number[]): [Passage, ...Passage[]] {
  const after = cuts.map((cut, index) => passageOf(entries.slice(cut, cuts[index + 1])));
  return [passageOf(entries.slice(0, cuts[0])), ...after];
}
