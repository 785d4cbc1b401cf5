/** Reads what a class sends back, and works out each result by playing its calls again. */
import { settle } from '../../engine/chance';
import { draw, tidySymbols } from '../../engine/luck';
import { describeStrategy } from '../../engine/odds/win-chances';
import { pastedLines, withoutDates } from '../../engine/pasted-lines';
import { quote } from '../../engine/words';
import type { Step } from '../../engine/game';
import { CALLS, type Call } from '../football/rules';
import { season } from '.';
import { readResultCode, tagOf } from './codes';
import { nameOf } from './names';
import { bestCall, scoreOf, type Score } from './review';
import { rulebook, type SeasonSoFar } from './rules';

/** A code may be typed in more pieces than it was shown in, but not in many more. */
const MOST_PIECES = 12;
const FEWEST_SYMBOLS = 11;

export interface Standing extends Score {
  name: string;
}

export interface Standings {
  /** In the order given. */
  students: Standing[];
  /** Always run, always pass and best play, on the same luck. */
  yardsticks: Standing[];
  problems: { line: number; text: string }[];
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

export function readStandings(seed: string, text: string): Standings {
  const yardsticks = [...CALLS, 'best' as const].flatMap((strategy) => {
    const score = playSeason(seed, ({ opponent, drive }) =>
      strategy === 'best' ? bestCall(opponent, drive.situation) : strategy,
    );
    return score ? { name: describeStrategy(strategy), ...score } : [];
  });
  const standings: Standings = { students: [], yardsticks, problems: [] };
  const tag = tagOf(seed);

  let above: string | undefined;
  for (const { number, text: line } of pastedLines(text)) {
    const complain = (what: string) => standings.problems.push({ line: number, text: `Line ${number}: ${what}` });
    const codes = codesIn(line);
    const [result, another] = codes.flatMap((code) => {
      const score = code.tag === tag ? replay(seed, code.calls) : undefined;
      return score ? { ...code, score } : [];
    });
    const [stranger] = codes.slice(-1);
    const mistyped = stranger ? undefined : mistypedCodeIn(line, tag);
    if (another) complain('it holds two result codes. Put each on a line of its own.');
    else if (result)
      standings.students.push({
        name: nameOf(line.slice(0, result.start), line.slice(result.end), above) || `Line ${number}`,
        ...result.score,
      });
    else if (stranger) complain(`${quote(line.slice(stranger.start, stranger.end))} is from another season.`);
    else if (mistyped) complain(`${quote(mistyped)} has a typing mistake in it, or is cut short.`);
    above = (stranger ?? mistyped) ? undefined : line;
  }
  return standings;
}
