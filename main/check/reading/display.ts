/** Learns which printed number is which, by how each place's numbers behave and not by the words beside them. */
import { bestBy } from '../../engine/lists';
import { hasWords, type Passage, type PrintedNumber } from './places';

/** A wrong program still gives a quantity this often, up to its first slip in each game. */
const LEAST_SHARE = 0.3;
/** With this many different values, a place isn't right by chance. */
const VALUES_OF_A_VARIED_PLACE = 3;

/** One fair way to show a quantity, such as the down or the downs left. Undefined where there is nothing to show. */
export type Form<Facts> = (facts: Facts) => number | undefined;

/** All that a program might print, by name. A quantity's usual form comes first. */
export type Quantities<Facts> = Record<string, Form<Facts>[]>;

/** What the program did at one point in a game, beside what the rules give there. */
export interface Sight<Facts> extends Passage {
  facts: Facts;
}

export interface Reading {
  number: PrintedNumber;
  expected: number;
  isRight: boolean;
  isVaried: boolean;
}

/** How one place has fared as one form. A game counts up to the first wrong number, since the rest may follow from it. */
class Tally<Facts> {
  right = 0;
  wrong = 0;
  private lastWrongGame = -1;
  private readonly values = new Set<number>();

  /** With an `offset`, it counts numbers that move as the form does and are always out by that much. */
  constructor(
    readonly quantity: string,
    readonly form: Form<Facts>,
    readonly isUsual: boolean,
    public offset?: number,
  ) {}

  get isVaried(): boolean {
    return this.values.size >= VALUES_OF_A_VARIED_PLACE;
  }

  get share(): number {
    const isUnproven = this.right === 0 || (this.offset !== 0 && !this.isVaried);
    return isUnproven ? 0 : this.right / (this.right + this.wrong);
  }

  count(value: number, facts: Facts, game: number): void {
    const expected = this.lastWrongGame === game ? undefined : this.form(facts);
    if (expected === undefined) return;
    this.offset ??= value - expected;
    if (value === expected + this.offset) {
      this.right++;
      if (!this.isVaried) this.values.add(value);
    } else {
      this.wrong++;
      this.lastWrongGame = game;
    }
  }
}

interface Place<Facts> {
  sightings: number;
  tallies: Tally<Facts>[];
}

interface Role<Facts> {
  tally: Tally<Facts>;
  /** Whether nothing fits the place better. */
  isBest: boolean;
  /** Whether it never gets going, though it turns up in most moves, as a closing count or a remark doesn't. */
  isStuck: boolean;
}

function rolesOf<Facts>({ sightings, tallies }: Place<Facts>, moves: number): Role<Facts>[] {
  const likely = tallies.filter(({ share }) => share >= LEAST_SHARE);
  const isExact = likely.some(({ offset, isVaried }) => offset === 0 && isVaried);
  const fitting = likely.filter(({ offset }) => offset === 0 || !isExact);
  const best = Math.max(...fitting.map(({ share }) => share));
  const isStuck = 2 * sightings > moves && !fitting.some(({ isVaried }) => isVaried);
  return fitting.map((tally) => ({ tally, isBest: tally.share === best, isStuck }));
}

export class Display<Facts> {
  private readonly roles = new Map<string, Role<Facts>[]>();

  constructor(games: Sight<Facts>[][], quantities: Quantities<Facts>) {
    const newTallies = () =>
      Object.entries(quantities).flatMap(([quantity, forms]) => [
        ...forms.map((form, index) => new Tally(quantity, form, index === 0, 0)),
        ...forms.slice(0, 1).map((form) => new Tally(quantity, form, true)),
      ]);
    const places = new Map<string, Place<Facts>>();
    games.forEach((sights, game) => {
      for (const { numbers, facts } of sights) {
        for (const { value, place, wording, column } of numbers) {
          for (const key of [place, wording, column]) {
            const known = places.get(key) ?? { sightings: 0, tallies: newTallies() };
            places.set(key, known);
            known.sightings++;
            for (const tally of known.tallies) tally.count(value, facts, game);
          }
        }
      }
    });
    const moves = games.flat().length;
    for (const [key, place] of places) this.roles.set(key, rolesOf(place, moves));
  }

  /** The number that most surely stands for the quantity here, right or wrong. */
  read(quantity: string, { numbers, facts }: Sight<Facts>): Reading | undefined {
    const readings = numbers.flatMap((number) =>
      this.rolesAt(number).flatMap((role) => {
        const expected = role.tally.quantity === quantity ? role.tally.form(facts) : undefined;
        if (expected === undefined) return [];
        const reading = { number, expected, isRight: number.value === expected, isVaried: role.tally.isVaried };
        const weight = this.weigh(reading, role);
        return weight > 0 ? { reading, weight: weight + role.tally.share / 2 } : [];
      }),
    );
    return bestBy(readings, ({ weight }) => weight)?.reading;
  }

  /** Whether this number's place has given the quantity without fail, and not by being constant. */
  isAlways(quantity: string, number: PrintedNumber): boolean {
    return this.certainAt(number).includes(quantity);
  }

  isExplained(number: PrintedNumber): boolean {
    return this.certainAt(number).length > 0;
  }

  hasMet({ place }: PrintedNumber): boolean {
    return this.roles.has(place);
  }

  private rolesAt({ place, wording, column }: PrintedNumber): Role<Facts>[] {
    return [place, wording, column].flatMap((key) => this.roles.get(key) ?? []);
  }

  private certainAt(number: PrintedNumber): string[] {
    return this.rolesAt(number)
      .filter(({ tally, isBest }) => isBest && tally.wrong === 0 && tally.isVaried)
      .map(({ tally }) => tally.quantity);
  }

  /** A right number in a place that plainly means it clears the program, whatever else is printed. */
  private weigh({ number, isRight, isVaried }: Reading, { tally, isBest, isStuck }: Role<Facts>): number {
    if (isRight) return isBest ? (isVaried ? 5 : 3) : 1;
    const certain = this.certainAt(number);
    if (certain.length > 0 && !certain.includes(tally.quantity)) return 0;
    // The bare numbers along a drawn field are stuck too, and are no status.
    return isVaried && isBest ? 4 : isStuck && tally.isUsual && hasWords(number.entry) ? 2 : 0;
  }
}
