/** What a line means, which picks its colour. A `drawing` stands in for the stage, so only the terminal shows it. */
export type Tone =
  | 'plain'
  | 'status'
  | 'good'
  | 'great'
  | 'bad'
  | 'announcer'
  | 'first'
  | 'second'
  | 'question'
  | 'echo'
  | 'note'
  | 'error'
  | 'drawing';

export interface Line {
  tone: Tone;
  text: string;
}

export function line(tone: Tone, text: string): Line {
  return { tone, text };
}

/** `count(1, 'yard')` is "1 yard", and `count(4, 'yard')` is "4 yards". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** `either(['a', 'b', 'c'])` is "a, b or c". */
export function either(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} or ${words.slice(-1).join('')}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Spells out control and direction-override characters, so that typed text can't drive a terminal or flip a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e]/gu, (character) =>
    character === '\t' ? ' ' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Typed text as it appears in a message: in quotes, and cut short if it would swamp the sentence. */
export function quote(text: string): string {
  const characters = Array.from(text.slice(0, 100));
  return `"${printable(characters.length > 40 ? `${characters.slice(0, 40).join('')}...` : text)}"`;
}

const isDigit = (code: number) => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Full-width forms become plain, and any script's digits ours. Unicode keeps each script's ten in a row, from zero. */
export function plainForm(text: string): string {
  return text.normalize('NFKC').replace(/(?!\d)\p{Nd}/gu, (digit) => {
    let before = 0;
    while (isDigit((digit.codePointAt(0) ?? 0) - before - 1)) before++;
    return String(before % 10);
  });
}

/** A typed word, as it is compared with those that a game knows. */
export const plainWord = (text: string) => plainForm(text).trim().toLowerCase();

/** Reads a whole number, with the plus signs and dashes that word processors put in. */
export function readWholeNumber(text: string): number | undefined {
  const plain = plainWord(text).replace(/^[−–]/, '-');
  // Adding 0 turns -0 into 0.
  return /^[+-]?\d+$/.test(plain) ? Number(plain) + 0 : undefined;
}

/** Typed text without the space around it. Text that shows nothing at all, such as a zero-width space, is empty. */
export function trimTyped(text: string): string {
  return /^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(text) ? '' : text.trim();
}
