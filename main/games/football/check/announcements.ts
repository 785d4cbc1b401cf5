/** Learns how a program says "you won" and "you lost", from the lines that come only with one or the other. */
import type { Places } from '../../../check/reading/places';
import { isComplete, isText, type Site, type Text } from '../../../check/running/records';
import { distinct, groupBy } from '../../../engine/lists';
import { endsDrive } from '../rules';
import type { Moment } from './replay';

/** A faulty program now and then gives one ending's line with the other. */
const STRAY_SHARE = 0.25;
const SHARE_OF_A_FIXED_LINE = 0.9;

export const SAYS_WON = /\byou(?: have|'ve)? (?:win|won)\b|\bvictory\b|\bwinner\b/i;
export const SAYS_LOST = /\byou(?: have|'ve)? (?:lose|lost)\b(?! (?:-?\d|a yard))|\bturnover\b|\bdefeat\b/i;

export type Result = 'won' | 'lost';

export const resultOf = ({ play }: Moment): Result => (play.result === 'touchdown' ? 'won' : 'lost');

export class Announcements {
  /** The last plays of the drives that ended when they should. */
  readonly finals: Moment[];
  private readonly meanings = new Map<string, Result>();

  constructor(
    games: Moment[][],
    private readonly places: Places,
  ) {
    const moments = games.flat();
    this.finals = moments.filter(
      ({ play, goesOn, drive }) => endsDrive(play.result) && !goesOn && isComplete(drive.record),
    );
    const midDrive = new Set(
      moments
        .filter(({ play, goesOn }) => goesOn && !endsDrive(play.result))
        .flatMap(({ entries }) => entries.filter(isText).map((line) => this.wordingOf(line))),
    );
    const uses = this.finals.flatMap((final) => {
      const lines = final.entries.filter(isText).filter((line) => !midDrive.has(this.wordingOf(line)));
      return distinct(lines.flatMap((line) => this.featuresOf(line))).map((feature) => ({
        feature,
        result: resultOf(final),
      }));
    });

    const finalsBy = groupBy(this.finals, resultOf);
    for (const [feature, group] of groupBy(uses, (use) => use.feature)) {
      const shareOf = (result: Result) =>
        group.filter((use) => use.result === result).length / (finalsBy.get(result)?.length ?? 1);
      const [result, other] =
        shareOf('won') > shareOf('lost') ? (['won', 'lost'] as const) : (['lost', 'won'] as const);
      const isCommonEnough = !feature.startsWith('=') || shareOf(result) >= SHARE_OF_A_FIXED_LINE;
      if (isCommonEnough && shareOf(other) <= STRAY_SHARE * shareOf(result)) this.meanings.set(feature, result);
    }
  }

  /** The lines of this play that announce the result. */
  linesFor(result: Result, { entries }: Moment): Text[] {
    return entries
      .filter(isText)
      .filter((line) => this.featuresOf(line).some((feature) => this.meanings.get(feature) === result));
  }

  /** The line of code that announces it, whose test is the one to look at when it comes at the wrong time. */
  siteOf(result: Result): Site | undefined {
    const final = this.finals.find((one) => resultOf(one) === result && this.linesFor(result, one).length > 0);
    return final && this.linesFor(result, final)[0]?.site;
  }

  /** A line with no words, such as a drawn field or a trophy, goes by the code that printed it. */
  private wordingOf({ text, site }: Text): string {
    const { shape } = this.places.parse(text);
    return /\p{L}\p{L}|\p{Script=Han}/u.test(shape) ? shape : site;
  }

  /** The exact text counts too, for a final score that is all that tells the endings apart. */
  private featuresOf(line: Text): string[] {
    return line.text.trim() === '' ? [] : [this.wordingOf(line), `=${line.text}`];
  }
}
