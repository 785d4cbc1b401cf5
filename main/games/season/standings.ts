/** Reads what a class sends back, and works out each result by playing its calls again. */
import { settle } from '../../engine/chance';
import { draw, tidySymbols } from '../../engine/luck';
import { describeStrategy } from '../../engine/odds/win-chances';
import { withoutDates } from '../../engine/pasted-lines';
import {
  noteOn,
  readList,
  type ColumnChoices,
  type LineNote,
  type ListLine,
  type TableColumns,
} from '../../engine/pasted-table';
import { count, quote } from '../../engine/words';
import type { Step } from '../../engine/game';
import { CALLS, type Call } from '../football/rules';
import { season } from '.';
import { readResultCode, tagOf } from './codes';
import { nameOf, tidyName } from './names';
import { bestCall, scoreOf, type Score } from './review';
import { rulebook, type SeasonSoFar } from './rules';

/** A code may be typed in more pieces than it was shown in, but not in many more. */
const MOST_PIECES = 12;
const FEWEST_SYMBOLS = 11;

const RESULT_CODES = {
  heading: /code/i,
  isValue: (cell: string) => readResultCode(cell.replace(/[\s\p{Dash}]/gu, '')) !== undefined,
};

export interface Standing extends Score {
  name: string;
  /** Where it stands in the list. A yardstick has none. */
  line?: number;
}

export interface Standings {
  /** In the order given. */
  students: Standing[];
  /** Always run, always pass and best play, on the same luck. */
  yardsticks: Standing[];
  tables: TableColumns[];
  /** Every line that wasn't used, and every code with no name. */
  notes: LineNote[];
}

/** Undefined if the calls run out before the season does. */
function playSeason(
  seed: string,
  nextCall: (current: NonNullable<SeasonSoFar['current']>) => Call | undefined,
): Score | undefined {
  const advance = (step: Step) =>
    settle(season, {}, step, ({ outcomes, luckIndex = 0 }) => draw(seed, luckIndex, outcomes)).state as SeasonSoFar;
  let state = advance(rulebook.start({}));
  while (state.current) {
    const call = nextCall(state.current);
    if (!call) return undefined;
    state = advance(rulebook.answer(state, call, {}));
  }
  return scoreOf(state.played);
}

function replay(seed: string, calls: Call[]): Score | undefined {
  const left = [...calls];
  const score = playSeason(seed, () => left.shift());
  return left.length === 0 ? score : undefined;
}

/** Every stretch of the line that passes a result code's check, with dashes or spaces in it or none. */
function codesIn(line: string): { start: number; end: number; tag: string; calls: Call[] }[] {
  return [...line.matchAll(/(?<![\p{L}\d])r/giu)].flatMap(({ index: start }) => {
    const [stretch = ''] =
      new RegExp(`^\\w+(?:[ \\p{Dash}]{1,3}\\w+){0,${MOST_PIECES}}`, 'u').exec(line.slice(start, start + 200)) ?? [];
    return [...stretch.matchAll(/[a-z\d]+/gi)].flatMap(({ index, 0: piece }) => {
      const code = readResultCode(stretch.slice(0, index + piece.length).replace(/[^a-z\d]/gi, ''));
      return code ? { start, end: start + index + piece.length, ...code } : [];
    });
  });
}

/** A word that starts as this season's codes do, or that has too few vowels for a name. */
function mistypedCodeIn(line: string, tag: string): string | undefined {
  const words = withoutDates(line).match(/[\w@.]+(?:\p{Dash}[\w@.]+)*/gu) ?? [];
  return words.find((word) => {
    const symbols = word.replace(/[^a-z\d]/gi, '');
    const startsRight =
      tidySymbols(symbols).startsWith(`R${tag}`) && /^.{6}(\p{Dash}|$)/u.test(word) && /\d|^\P{Ll}+$/u.test(word);
    const isJumble =
      symbols.length >= FEWEST_SYMBOLS &&
      /\p{L}.*\p{L}.*\p{L}/u.test(symbols) &&
      (symbols.match(/[aeu]/gi) ?? []).length < 2;
    return !word.includes('@') && (startsRight || (isJumble && /\d|\p{Dash}/u.test(word)));
  });
}

/** The one good code of this season on a line, or else what to say about the line. */
function resultOn({ number, text: line, row }: ListLine, seed: string) {
  const [text, tag] = [row?.value ?? line, tagOf(seed)];
  const codes = codesIn(text);
  const [result, another] = codes.flatMap((code) => {
    const score = code.tag === tag ? replay(seed, code.calls) : undefined;
    return score ? { ...code, score } : [];
  });
  if (another) return noteOn(number, 'it holds two result codes. Put each on a line of its own.');
  if (result) return result;

  const stranger = codes.at(-1);
  if (stranger) return noteOn(number, `${quote(text.slice(stranger.start, stranger.end))} is from another season.`);
  const mistyped = mistypedCodeIn(text, tag);
  if (mistyped) return noteOn(number, `${quote(mistyped)} has a typing mistake in it, or is cut short.`);
  return row
    ? noteOn(number, `there is no result code under ${quote(row.valueHeading)}.`)
    : noteOn(number, `${quote(line.trim())} has no result code in it.`, false);
}

function yardsticksOf(seed: string): Standing[] {
  return [...CALLS, 'best' as const].flatMap((strategy) => {
    const score = playSeason(seed, ({ opponent, drive }) =>
      strategy === 'best' ? bestCall(opponent, drive.situation) : strategy,
    );
    return score ? { name: describeStrategy(strategy), ...score } : [];
  });
}

export function readStandings(seed: string, text: string, choices?: ColumnChoices): Standings {
  const { tables, lines } = readList(text, RESULT_CODES, choices);
  const students: Standing[] = [];
  const notes: LineNote[] = [];
  const counted = new Set<string>();
  const repeats: number[] = [];

  let chatterAbove: string | undefined;
  for (const line of lines) {
    const { number, text: whole, row } = line;
    const [result, above] = [resultOn(line, seed), chatterAbove];
    chatterAbove = 'isMistake' in result && !result.isMistake ? whole : undefined;
    if ('isMistake' in result) {
      notes.push(result);
      continue;
    }

    const { name, isFromAbove } = row
      ? { name: tidyName(row.name), isFromAbove: false }
      : nameOf(whole.slice(0, result.start), whole.slice(result.end), above);
    // The line above was of use after all.
    if (isFromAbove) notes.pop();
    if (!name) notes.push(noteOn(number, 'its result code has no name.'));
    const entry = `${name.toLowerCase()} ${result.calls.join()}`;
    if (name && counted.has(entry)) repeats.push(number);
    else students.push({ name: name || `No name (line ${number})`, line: number, ...result.score });
    counted.add(entry);
  }

  const [repeat, ...more] = repeats;
  const others = more.length > 0 ? `, as for ${count(more.length, 'later line')}` : '';
  if (repeat) notes.push(noteOn(repeat, `its name and code are already counted${others}.`, false));
  return { students, yardsticks: yardsticksOf(seed), tables, notes };
}
