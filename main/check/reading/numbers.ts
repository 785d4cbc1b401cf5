/** Splits a printed line into its numbers and its wording. */

const UNITS = 'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen'
  .concat(' sixteen seventeen eighteen nineteen')
  .split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh'.split(' ');
const DIE_FACES = '⚀⚁⚂⚃⚄⚅';

const SPELLED = new Map([
  ...UNITS.map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
  ...ORDINALS.map((word, index) => [word, index + 1] as const),
  ...Array.from(DIE_FACES, (face, index) => [face, index + 1] as const),
]);

/** A dash is a minus sign unless it joins or decorates, as in `3-1-4` and `--2--`. */
const MINUS = String.raw`(?:(?<![a-z\d)\]-])[-−](?=\d+(?![\d-])))?`;
const TOKENS = new RegExp(
  String.raw`(${MINUS}\d+)(?:(?:st|nd|rd|th)\b)?|(${TENS.join('|')})[- ](${UNITS.slice(1, 10).join('|')})\b` +
    String.raw`|[${DIE_FACES}\p{Script=Han}]|\p{L}+`,
  'gu',
);

export interface ParsedLine {
  /** Its words in lower case, with # for each number. Lines that differ only in their numbers share it. */
  shape: string;
  numbers: number[];
}

/** Reads `4.0` as 4, any other dot as punctuation, and "a point" as 1. */
export function parseLine(text: string): ParsedLine {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\d)\.0+(?!\d)/g, '')
    .replace(/\ba (single )?(?=(point|yard)\b)/g, '1 ');
  const words: string[] = [];
  const numbers: number[] = [];
  for (const [token, digits, tens = '', unit = ''] of plain.matchAll(TOKENS)) {
    const spelled = tens ? (SPELLED.get(tens) ?? 0) + (SPELLED.get(unit) ?? 0) : SPELLED.get(token);
    const value = digits ? Number(digits.replace('−', '-')) : spelled;
    if (value !== undefined) numbers.push(value + 0);
    words.push(value === undefined ? token : '#');
  }
  return { shape: words.join(' '), numbers };
}
