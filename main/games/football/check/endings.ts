/** Learns how a program says "you won" and "you lost", from the lines that come only with one or the other. */
import type { Step } from '../../../check/judging/exam';
import { hasWords, parsed } from '../../../check/reading/places';
import { isComplete, isText, type Text } from '../../../check/running/records';
import { isLastDown, reachOf, type Facts, type Move } from './model';

export const SAYS_WON = /\byou(?: have|'ve)? (?:win|won)\b|\bvictory\b|\btouchdown\b/i;
export const SAYS_LOST = /\byou(?: have|'ve)? (?:lose|lost)\b(?! (?:-?\d|a yard))|\bturnover\b/i;

export type Result = 'won' | 'lost';
type Played = Step<Move, Facts>;

export const resultOf = ({ facts }: Played): Result => (facts.play?.result === 'touchdown' ? 'won' : 'lost');

/** A line with no words, such as a drawn trophy, goes by the code that printed it. */
const wordingOf = (line: Text) => (hasWords(line) ? parsed(line).shape : line.site);
const linesOf = ({ entries }: Played) => entries.filter(isText).filter(({ text }) => text.trim() !== '');

export class Endings {
  /** The last plays of the drives that ended when they should. */
  readonly finals: Played[];
  /** Those in which nothing is in doubt: a win with downs to spare, and a loss that got nowhere. */
  readonly plain: Record<Result, Played[]>;
  private readonly midDrive: Set<string>;

  constructor(games: Played[][]) {
    const steps = games.flat().filter(({ number }) => number > 0);
    this.finals = steps.filter(({ facts, game }) => facts.isOver && isComplete(game.record));
    this.midDrive = new Set(
      steps
        .filter(({ goesOn }) => goesOn)
        .flatMap(linesOf)
        .map(wordingOf),
    );
    const isPlain = (step: Played) =>
      resultOf(step) === 'won' ? !isLastDown(step.facts) : step.facts.play && reachOf(step.facts.play) === 'none';
    const plainOf = (result: Result) => {
      const all = this.finals.filter((step) => resultOf(step) === result);
      return all.some(isPlain) ? all.filter(isPlain) : all;
    };
    this.plain = { won: plainOf('won'), lost: plainOf('lost') };
  }

  /** The lines of a play that no play prints in the middle of a drive. */
  closingLines(step: Played): Text[] {
    return linesOf(step).filter((line) => !this.midDrive.has(wordingOf(line)));
  }

  /** Its closing lines that the other result never has. A final score may be all that tells the two apart. */
  ownLines(step: Played, result: Result): Text[] {
    const others = this.plain[result === 'won' ? 'lost' : 'won'].flatMap(linesOf);
    const isInAll = ({ text }: Text) =>
      this.plain[result].every((same) => linesOf(same).some((line) => line.text === text));
    return this.closingLines(step).filter(
      (line) =>
        !others.some((other) => (isInAll(line) ? other.text === line.text : wordingOf(other) === wordingOf(line))),
    );
  }

  /** The first of its lines that a plain win or loss is announced with. */
  announcing(step: Played, result: Result): Text | undefined {
    const known = this.plain[result].flatMap((plain) => this.ownLines(plain, result)).map(wordingOf);
    return this.ownLines(step, result).find((line) => known.includes(wordingOf(line)));
  }

  /** Where no win has been seen, words choose which rule an early end is put under. */
  winIn(step: Played): Text | undefined {
    if (this.plain.won.length > 0) return this.announcing(step, 'lost') ? undefined : this.announcing(step, 'won');
    return this.closingLines(step).find(({ text }) => SAYS_WON.test(text) && !SAYS_LOST.test(text));
  }
}
