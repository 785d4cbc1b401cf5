/** Lines that were wiped from a list or a comment at one stroke. They are held here, since a box's own undo ends with its screen. */
import * as v from 'valibot';
import type { Slot, WorkInProgress } from './storage/work-in-progress';

const MOST_ERASURES = 20;

export const withLinesAdded = (text: string, lines: string[]) => [text.trimEnd(), ...lines].filter(Boolean).join('\n');

function isMissingFrom(text: string): (line: string) => boolean {
  const present = new Set(text.split('\n'));
  return (line) => line.trim() !== '' && !present.has(line);
}

export class ErasedLines {
  /** The latest first. */
  private readonly erasures: Slot<string[][]>;

  constructor(work: WorkInProgress, name: string) {
    this.erasures = work.slot(name, v.array(v.array(v.string())));
  }

  /** Ordinary typing changes one line, by one character at a time. */
  noteEdit(before: string, after: string): void {
    const gone = before.split('\n').filter(isMissingFrom(after));
    const isWiped = after.length <= 1 && before.length > 2;
    if (gone.length > 1 || isWiped) this.erasures.set([gone, ...(this.erasures.get() ?? [])].slice(0, MOST_ERASURES));
  }

  /** What the text still lacks, from the latest erasure that hasn't been made good. */
  missingFrom(text: string): string[] {
    const isMissing = isMissingFrom(text);
    const erasure = this.erasures.get()?.find((lines) => lines.some(isMissing));
    return erasure?.filter(isMissing) ?? [];
  }
}
