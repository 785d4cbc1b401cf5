/** Where a program shows the down, the distance and the spot, in any of the fair ways. */
import type { Reading } from '../../../check/reading/places';
import { Series, type Sighting } from '../../../check/reading/series';
import { yardsToGo, type Rules } from '../rules';
import { showsStatus, type Moment, type Position } from './replay';

const FIELD_LENGTH = 100;

export const QUANTITIES = ['down', 'toGo', 'spot'] as const;
export type Quantity = (typeof QUANTITIES)[number];

export class Scoreboard {
  readonly down: Series<Position>;
  readonly toGo: Series<Position>;
  readonly spot: Series<Position>;
  /** Numbers from which a player could work the distance out. */
  readonly progress: Series<Position>;
  /** The count of plays and the gain, which often happen to equal the down. */
  private readonly others: Series<Moment>;

  constructor(games: Moment[][], rules: Rules) {
    const shown = games.map((moments) => moments.filter(showsStatus));
    this.down = new Series<Position>(shown, [
      ({ situation }) => situation.down,
      ({ situation }) => rules.downs - situation.down + 1,
      ({ situation }) => rules.downs - situation.down,
    ]);
    this.toGo = new Series<Position>(shown, [
      ({ situation }) => yardsToGo(situation),
      ({ situation, marker }) => situation.ballOn - marker,
    ]);
    this.spot = new Series<Position>(shown, [
      ({ situation }) => situation.ballOn,
      ({ situation }) => FIELD_LENGTH - situation.ballOn,
    ]);
    this.progress = new Series<Position>(shown, [
      ({ situation, marker }) => marker + rules.distance - situation.ballOn,
      ({ situation }) => situation.lineToGain,
      ({ marker }) => marker,
    ]);
    this.others = new Series(shown, [
      ({ number }) => number,
      ({ number }) => number + 1,
      ({ play }) => Math.abs(play.yards),
    ]);
  }

  /** What stands for the quantity here, leaving out numbers that are known to be something else. */
  look(quantity: Quantity, position: Position): Sighting | undefined {
    const others = [this.others, ...QUANTITIES.filter((other) => other !== quantity).map((other) => this[other])];
    return this[quantity].look(position, (reading: Reading) => others.some((series) => series.explains(reading)));
  }

  /** The first number here that is wrong. */
  firstWrong(position: Position): (Sighting & { quantity: Quantity }) | undefined {
    for (const quantity of QUANTITIES) {
      const sighting = this.look(quantity, position);
      // The numbers along a drawn field stay put, and are no spot.
      if (sighting && !sighting.isRight && (sighting.isVaried || quantity !== 'spot')) return { ...sighting, quantity };
    }
    return undefined;
  }

  /** How many numbers bear these rules out. */
  countRight(games: Moment[][], quantities: readonly Quantity[] = QUANTITIES): number {
    const sightings = games.flat().flatMap((moment) => quantities.map((quantity) => this.look(quantity, moment)));
    return sightings.filter((sighting) => sighting?.isRight && sighting.isVaried).length;
  }
}
