/** Lines that were wiped from a list or a comment at one stroke. They are held here, since a box's own undo ends with its screen. */

const MOST_ERASURES = 20;

export const withLinesAdded = (text: string, lines: string[]) => [text.trimEnd(), ...lines].filter(Boolean).join('\n');

export class ErasedLines {
  /** What the list still lacks, from the latest erasure that hasn't been made good. */
  missing: string[] = [];
  /** The latest first. */
  private erasures: string[][] = [];

  /** Ordinary typing changes one line, by one character at a time. */
  noteEdit(before: string, after: string): void {
    const present = new Set(after.split('\n'));
    const isMissing = (line: string) => line.trim() !== '' && !present.has(line);
    const gone = before.split('\n').filter(isMissing);
    const isWiped = after.length <= 1 && before.length > 2;
    if (gone.length > 1 || isWiped) this.erasures = [gone, ...this.erasures].slice(0, MOST_ERASURES);
    this.missing = this.erasures.find((lines) => lines.some(isMissing))?.filter(isMissing) ?? [];
  }
}
