/** Finds the places that show one quantity, by how their numbers behave and not by the words beside them. */
import type { Passage, Reading } from './places';

/** A wrong program still agrees with the rules this often, up to its first slip in each game. */
const LEAST_SHARE = 0.3;
const FEWEST_TO_TRUST = 20;
const VALUES_OF_A_VARIED_PLACE = 3;

/** One fair way to show a quantity, such as the down or the downs left. Undefined where it has nothing to show. */
export type Form<Moment> = (moment: Moment) => number | undefined;

interface Tally<Moment> {
  form: Form<Moment>;
  right: number;
  wrong: number;
  values: Set<number>;
  wrongInGame: number;
  rank: number;
}

export interface Sighting {
  reading: Reading;
  expected: number;
  isRight: boolean;
  /** Whether the place has been right for several different values, which a stray constant can't be. */
  isVaried: boolean;
}

const isVaried = ({ values }: { values: Set<number> }) => values.size >= VALUES_OF_A_VARIED_PLACE;

/** A game counts for a place up to the place's first wrong number, since whatever comes after may follow from that. */
function tallyPlaces<Moment extends Passage>(games: readonly Moment[][], form: Form<Moment>): Tally<Moment>[] {
  const tallies: Tally<Moment>[] = [];
  const count = (place: number, game: number, value: number, expected: number) => {
    const tally = (tallies[place] ??= { form, right: 0, wrong: 0, values: new Set(), wrongInGame: -1, rank: 0 });
    if (tally.wrongInGame === game) return;
    if (value === expected) {
      tally.right++;
      if (!isVaried(tally)) tally.values.add(value);
    } else {
      tally.wrong++;
      tally.wrongInGame = game;
    }
  };
  games.forEach((moments, game) => {
    for (const moment of moments) {
      const expected = form(moment);
      if (expected === undefined) continue;
      for (const { place, merged, value } of moment.readings) {
        count(place, game, value, expected);
        if (merged !== place) count(merged, game, value, expected);
      }
    }
  });
  return tallies;
}

export class Series<Moment extends Passage> {
  /** For each place that shows the quantity, its best form. */
  private readonly shown: (Tally<Moment> | undefined)[] = [];

  constructor(games: readonly Moment[][], forms: readonly Form<Moment>[]) {
    for (const form of forms) {
      tallyPlaces(games, form).forEach((tally, place) => {
        const share = tally.right / (tally.right + tally.wrong);
        if (share < 1 && (share < LEAST_SHARE || tally.right < FEWEST_TO_TRUST)) return;
        tally.rank = share + (isVaried(tally) ? 1 : 0);
        const rival = this.shown[place];
        const isBetter = !rival || ((share === 1) === (rival.wrong === 0) ? tally.rank > rival.rank : share === 1);
        if (isBetter) this.shown[place] = tally;
      });
    }
  }

  /** Whether this number comes from a place that was never wrong. */
  isExact({ place }: Reading): boolean {
    return this.shown[place]?.wrong === 0;
  }

  /** Whether it comes from a place that was never wrong, and not by being constant. */
  explains(reading: Reading): boolean {
    return [reading.place, reading.merged].some((place) => {
      const tally = this.shown[place];
      return tally?.wrong === 0 && isVaried(tally);
    });
  }

  /** Whether this number's place fits this quantity better than it fits another. */
  isSurerThan(other: Series<Moment>, reading?: Reading): boolean {
    const places = reading ? [reading.place, reading.merged] : [];
    const rankIn = ({ shown }: Series<Moment>) => Math.max(0, ...places.map((place) => shown[place]?.rank ?? 0));
    return rankIn(this) > rankIn(other);
  }

  showsExactly(moment: Moment): boolean {
    return moment.readings.some(
      (reading) => this.isExact(reading) && this.shown[reading.place]?.form(moment) === reading.value,
    );
  }

  /** The number that most surely stands for the quantity here, right or wrong. */
  look(moment: Moment, isSomethingElse?: (reading: Reading) => boolean): Sighting | undefined {
    let best: { reading: Reading; tally: Tally<Moment>; expected: number } | undefined;
    for (const reading of moment.readings) {
      for (const tally of [this.shown[reading.place], this.shown[reading.merged]]) {
        const expected = tally?.form(moment);
        if (!tally || expected === undefined || (best && best.tally.rank >= tally.rank)) continue;
        if (!(tally.wrong > 0 && isSomethingElse?.(reading))) best = { reading, tally, expected };
      }
    }
    if (!best) return undefined;
    const { reading, tally, expected } = best;
    return { reading, expected, isRight: reading.value === expected, isVaried: isVaried(tally) };
  }
}
