/** The handout's test for a rhyme: two lines end in the same three characters. */

export type RhymeRule = 'exact' | 'letters';

const ENDING_LENGTH = 3;

let segmenter: Intl.Segmenter | undefined;

/** Characters as a reader counts them: an emoji or an accented letter is one, however it is encoded. */
export function characters(text: string): string[] {
  // Made on first use, because loading its tables would slow every launch.
  segmenter ??= new Intl.Segmenter('en');
  return Array.from(segmenter.segment(text.normalize('NFC')), ({ segment }) => segment);
}

/** What is compared in place of one character: itself, or under `letters` its lower case or nothing. */
function compared(character: string, rule: RhymeRule): string[] {
  if (rule === 'exact') return [character];
  // Going through upper case makes the two Greek sigmas equal, and turns ß into ss.
  return /^[\p{L}\p{Nd}]/u.test(character) ? characters(character.toUpperCase().toLowerCase()) : [];
}

export interface Ending {
  /** The line up to where its ending starts, and from there on. */
  head: string;
  tail: string;
  /** The characters to compare. Fewer than three in a line that is too short. */
  compared: string[];
}

export function endingOf(line: string, rule: RhymeRule): Ending {
  const head = characters(line.trim());
  let tail = '';
  let found: string[] = [];
  while (found.length < ENDING_LENGTH && head.length > 0) {
    const character = head.pop() ?? '';
    tail = character + tail;
    found = [...compared(character, rule), ...found];
  }
  return { head: head.join(''), tail, compared: found.slice(-ENDING_LENGTH) };
}

export interface RhymeTest {
  endings: string[];
  tooShort: boolean;
  rhymes: boolean;
}

export function testRhyme(lines: readonly string[], rule: RhymeRule): RhymeTest {
  const found = lines.map((line) => endingOf(line, rule).compared);
  const endings = found.map((ending) => ending.join(''));
  const tooShort = found.some((ending) => ending.length < ENDING_LENGTH);
  return { endings, tooShort, rhymes: !tooShort && endings[0] === endings[1] };
}
