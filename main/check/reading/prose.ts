/** Text that a program wraps to a width breaks in a new place each time. Whole sentences keep a number in one place. */
import { largestGroup } from '../../engine/lists';
import type { Entry, Text } from '../running/records';

const NARROWEST_COLUMN = 34;
const FEWEST_WORDS = 3;
/** Hand-made wrapping is a character or two out. */
const SLACK = 3;

const wordsIn = ({ text }: Text) => text.trim().split(/\s+/);
const endsSentence = ({ text }: Text) => /[.!?]['")]?\s*$/.test(text);
const callersOf = ({ site }: Text) => site.split('|').slice(1).join();

/** A helper that wraps by hand prints its last line from another line of its code. */
function continues(run: Text[], line: Text): boolean {
  const [first, last] = [run[0], run.at(-1)];
  if (!first || first.site !== last?.site) return false;
  if (line.site === first.site) return true;
  const isMidSentence =
    /[\p{L}\d,] $/u.test(last.text) || (/[\p{Ll}\d,]$/u.test(last.text) && /^\s*[\p{Ll}\d]/u.test(line.text));
  return callersOf(line) !== '' && callersOf(line) === callersOf(first) && isMidSentence && endsSentence(line);
}

function isParagraph(lines: Text[]): boolean {
  const last = lines.at(-1);
  const alike = largestGroup(lines, (line) => wordsIn(line)[0]?.replace(/\d+/g, '')).length;
  const isTable = alike > 1 && 2 * alike >= lines.length;
  const breaksMidSentence = lines.slice(0, -1).some(({ text }) => /[\p{Ll}\d,]\s*$/u.test(text));
  return last !== undefined && endsSentence(last) && breaksMidSentence && !isTable;
}

/** `lines` came one after another from one line of code. */
function unwrap(lines: Text[]): Text[] {
  const width = Math.max(...lines.map(({ text }) => text.length));
  if (width < NARROWEST_COLUMN) return lines;
  const paragraphs: Text[][] = [];
  lines.forEach((line, at) => {
    const before = lines[at - 1];
    const isFull = before && before.text.length + (wordsIn(line)[0] ?? '').length + SLACK > width;
    if (isFull && wordsIn(before).length >= FEWEST_WORDS && line.text.trim() !== '') paragraphs.at(-1)?.push(line);
    else paragraphs.push([line]);
  });
  return paragraphs.flatMap((paragraph) => {
    const last = paragraph.at(-1);
    if (!last || !isParagraph(paragraph)) return paragraph;
    const text = paragraph
      .map((line) => line.text.trim())
      .join(' ')
      .replace(/(?<=\p{L}-) /gu, '');
    return text.split(/(?<=[.!?])\s+(?=[\p{Lu}"])/u).map((sentence) => ({ ...last, text: sentence }));
  });
}

export function withWholeSentences(entries: Entry[]): Entry[] {
  const result: Entry[] = [];
  let run: Text[] = [];
  for (const entry of [...entries, undefined]) {
    const line = entry?.kind === 'text' && !entry.isOpen ? entry : undefined;
    if (!line || !continues(run, line)) {
      result.push(...(run.length > 1 ? unwrap(run) : run));
      run = [];
    }
    if (line) run.push(line);
    else if (entry) result.push(entry);
  }
  return result;
}
