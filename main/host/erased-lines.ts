/** Lines that were wiped from a list at one stroke. They are held here, since a box's own undo ends with its screen. */

const MOST_ERASURES = 20;

function missingFrom(text: string, lines: string[]): string[] {
  const present = new Set(text.split('\n'));
  return lines.filter((line) => line.trim() !== '' && !present.has(line));
}

export class ErasedLines {
  /** The latest first. */
  private erasures: string[][] = [];

  /** Ordinary typing changes one line, by one character at a time. */
  noteEdit(before: string, after: string): void {
    const gone = missingFrom(after, before.split('\n'));
    const isWiped = after.length <= 1 && before.length > 2;
    if (gone.length > 1 || isWiped) this.erasures = [gone, ...this.erasures].slice(0, MOST_ERASURES);
  }

  /** What `text` still lacks, from the latest erasure that hasn't been made good. */
  lackedBy(text: string): string[] {
    return this.erasures.map((lines) => missingFrom(text, lines)).find((lines) => lines.length > 0) ?? [];
  }
}
