/** Learns how a program says "you won" and "you lost", from the lines that come only with one or the other. */
import type { Step } from '../../../check/judging/exam';
import { hasWords, parsed } from '../../../check/reading/places';
import { isComplete, isText, type Text } from '../../../check/running/records';
import { distinct, groupBy } from '../../../engine/lists';
import { isLastDown, reachOf, type Facts, type Move } from './model';

export const SAYS_WON = /\byou(?: have|'ve)? (?:win|won)\b|\bvictory\b|\btouchdown\b/i;
export const SAYS_LOST = /\byou(?: have|'ve)? (?:lose|lost)\b(?! (?:-?\d|a yard))|\bturnover\b/i;

export type Result = 'won' | 'lost';
type Played = Step<Move, Facts>;

export const resultOf = ({ facts }: Played): Result => (facts.play?.result === 'touchdown' ? 'won' : 'lost');

export const otherOf = (result: Result): Result => (result === 'won' ? 'lost' : 'won');

/** A line with no words, such as a drawn trophy, goes by the code that printed it. */
const wordingOf = (line: Text) => (hasWords(line) ? parsed(line).shape : line.site);
const linesOf = ({ entries }: Played) => entries.filter(isText).filter(({ text }) => text.trim() !== '');

export class Endings {
  /** The last plays of the drives that ended when they should. */
  readonly finals: Played[];
  /** Those in which nothing is in doubt: a win with downs to spare, and a loss that got nowhere. */
  readonly plain: Record<Result, Played[]>;
  /** For each result: the words and the exact lines of its plain endings, and the lines that all of them have. */
  private readonly said: Record<Result, { wordings: Set<string>; texts: Set<string>; fixed: Set<string> }>;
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
    const saidIn = (finals: Played[]) => {
      const lines = finals.flatMap(linesOf);
      const texts = groupBy(
        finals.flatMap((step) => distinct(linesOf(step).map(({ text }) => text))),
        (text) => text,
      );
      const fixed = [...texts].flatMap(([text, { length }]) => (length === finals.length ? text : []));
      return { wordings: new Set(lines.map(wordingOf)), texts: new Set(texts.keys()), fixed: new Set(fixed) };
    };
    this.said = { won: saidIn(this.plain.won), lost: saidIn(this.plain.lost) };
  }

  /** The lines of a play that no play prints in the middle of a drive. */
  closingLines(step: Played): Text[] {
    return linesOf(step).filter((line) => !this.midDrive.has(wordingOf(line)));
  }

  /** Its closing lines that the other result never has. A final score may be all that tells the two apart. */
  ownLines(step: Played, result: Result): Text[] {
    const [own, other] = [this.said[result], this.said[otherOf(result)]];
    return this.closingLines(step).filter((line) =>
      own.fixed.has(line.text) ? !other.texts.has(line.text) : !other.wordings.has(wordingOf(line)),
    );
  }

  /** The first of its lines that a plain win or loss is announced with. */
  announcing(step: Played, result: Result): Text | undefined {
    return this.ownLines(step, result).find((line) => this.said[result].wordings.has(wordingOf(line)));
  }

  /** Where no win has been seen, words choose which rule an early end is put under. */
  winIn(step: Played): Text | undefined {
    if (this.plain.won.length > 0) return this.announcing(step, 'lost') ? undefined : this.announcing(step, 'won');
    return this.closingLines(step).find(({ text }) => SAYS_WON.test(text) && !SAYS_LOST.test(text));
  }
}
