/** Where a program shows a roll's points, the overall score and the round. */
import type { Reading } from '../../../check/reading/places';
import { Series, type Sighting } from '../../../check/reading/series';
import type { Moment } from './replay';

const tallyOf = (counts: (moment: Moment) => boolean) => (moments: Moment[]) => {
  let tally = 0;
  return moments.map((moment) => [moment, (tally += Number(counts(moment)))] as const);
};

/** A number's line of code and its position there, whatever the words. */
function columnOf(reading: Reading, { readings }: Moment): string {
  const row = readings.filter(({ entry }) => entry === reading.entry);
  return `${reading.entry.site} ${row.indexOf(reading)} of ${row.length}`;
}

export class Scorecard {
  readonly points: Series<Moment>;
  readonly total: Series<Moment>;
  readonly subtotal: Series<Moment>;
  readonly staleTotal: Series<Moment>;
  /** The round that was just rolled in, and the round of the roll to come. */
  readonly round: Series<Moment>;
  readonly nextRound: Series<Moment>;
  private readonly all: Series<Moment>[];

  private totalColumns?: Set<string>;

  constructor(private readonly games: Moment[][]) {
    this.points = new Series(games, [({ points }) => points]);
    this.total = new Series(games, [({ total }) => total]);
    this.subtotal = new Series(games, [({ roundPoints }) => roundPoints]);
    this.staleTotal = new Series(games, [
      ({ total, points }) => total - points,
      ({ total, roundPoints }) => total - roundPoints,
    ]);
    this.round = new Series(games, [({ roll }) => roll.round]);
    this.nextRound = new Series(games, [
      ({ roll, endsRound, endsGame }) => (endsGame ? undefined : roll.round + Number(endsRound)),
    ]);
    const scoringRolls = new Map(games.flatMap(tallyOf(({ points }) => points > 0)));
    const others = new Series<Moment>(games, [
      ({ roll }) => roll.roll,
      ({ roll }) => roll.roll - 1,
      ({ roll, endsRound }) => (endsRound ? 1 : roll.roll + 1),
      ({ roll }) => roll.dice.filter((face) => face === roll.round).length,
      (moment) => scoringRolls.get(moment),
      ...[0, 1, 2].map(
        (die) =>
          ({ dice }: Moment) =>
            dice[die],
      ),
    ]);
    this.all = [this.points, this.total, this.subtotal, this.staleTotal, this.round, this.nextRound, others];
  }

  /** What stands for the quantity here, leaving out numbers that are more surely something else. */
  look(quantity: 'points' | 'total' | 'round' | 'nextRound', moment: Moment): Sighting | undefined {
    const series = this[quantity];
    // Wrong points may fit the number of matches better, and are the points all the same.
    const rivals = quantity === 'points' ? [this.total] : this.all;
    const isSomethingElse = (reading: Reading) =>
      this.all.some((other) => other !== series && other.explains(reading)) ||
      rivals.some((other) => other.isSurerThan(series, reading));
    return series.look(moment, isSomethingElse) ?? (quantity === 'total' ? this.totalByColumn(moment) : undefined);
  }

  /** A wording in which the total is mostly wrong can't be learned, but its line of code has other wordings that can. */
  private totalByColumn(moment: Moment): Sighting | undefined {
    if (moment.total === 0) return undefined;
    const columns = (this.totalColumns ??= new Set(
      this.games.flat().flatMap((other) => {
        const seen = other.total > other.roundPoints ? this.total.look(other) : undefined;
        return seen?.isRight && seen.isVaried ? columnOf(seen.reading, other) : [];
      }),
    ));
    const reading = moment.readings.find((one) => columns.has(columnOf(one, moment)));
    return reading && { reading, expected: moment.total, isRight: reading.value === moment.total, isVaried: true };
  }
}
