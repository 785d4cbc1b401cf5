/**
 * Every printed number comes from a place, and over hundreds of games each place gives a series. A number counts for two
 * places: its slot in that wording, which merges code that was pasted, and that slot on its own line of code, which
 * keeps apart lines that merely look alike.
 */
import { parseLine, type ParsedLine } from './numbers';
import { isText, type Entry, type Text } from '../running/records';

export interface Reading {
  place: number;
  /** The place by wording alone, or by line of code where there are no words. */
  merged: number;
  value: number;
  entry: Text;
}

/** What the program did between two moves. */
export interface Passage {
  entries: Entry[];
  readings: Reading[];
}

export class Places {
  private readonly parsed = new Map<string, ParsedLine>();
  private readonly firstOfLine = new Map<string, number>();
  private count = 0;

  parse(text: string): ParsedLine {
    let line = this.parsed.get(text);
    if (!line) this.parsed.set(text, (line = parseLine(text)));
    return line;
  }

  read(entries: Entry[]): Passage {
    const readings: Reading[] = [];
    const seen = new Map<string, number>();
    const firstPlace = (key: string, slots: number) => {
      const repeats = seen.get(key) ?? 0;
      seen.set(key, repeats + 1);
      return this.placesFor(repeats ? `${repeats}×${key}` : key, slots);
    };

    // Lines from one line of code count back from the last, which is the newest row of a table that is printed again.
    const lines = entries.filter(isText).filter(({ text }) => this.parse(text).numbers.length > 0);
    const toCome = new Map<string, number>();
    for (const { site } of lines) toCome.set(site, (toCome.get(site) ?? 0) + 1);

    for (const entry of lines) {
      const { shape, numbers } = this.parse(entry.text);
      const fromEnd = toCome.get(entry.site) ?? 1;
      toCome.set(entry.site, fromEnd - 1);
      const wording = fromEnd > 1 ? `${fromEnd}:${shape}` : shape;
      const own = this.placesFor(`${entry.site} ${wording}`, numbers.length);
      const hasWords = shape.length >= 2 * numbers.length;
      const merged = hasWords ? firstPlace(wording, numbers.length) : own;
      numbers.forEach((value, slot) => readings.push({ place: own + slot, merged: merged + slot, value, entry }));
    }
    return { entries, readings };
  }

  private placesFor(line: string, slots: number): number {
    let first = this.firstOfLine.get(line);
    if (first === undefined) {
      this.firstOfLine.set(line, (first = this.count));
      this.count += slots;
    }
    return first;
  }
}
