/** Learns which printed number is which, by how each place's numbers behave and not by the words beside them. */
import { hasWords, type Passage, type PrintedNumber, type Slot } from './places';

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
    /** The form's place among those of all the quantities. */
    readonly index: number,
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

  count(value: number, expected: number | undefined, game: number): void {
    if (expected === undefined || this.lastWrongGame === game) return;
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

interface Meaning<Facts> {
  roles: Role<Facts>[];
  /** The quantities that it has given without fail, and not by being constant. */
  certain: string[];
}

const keysOf = ({ at: { place, wording, column } }: PrintedNumber) => [place, wording, column];

export class Display<Facts> {
  private readonly meanings = new Map<Slot, Meaning<Facts>>();
  private readonly roles = new Map<string, Role<Facts>[]>();

  constructor(games: Sight<Facts>[][], quantities: Quantities<Facts>) {
    const forms = Object.values(quantities).flat();
    const newTallies = () =>
      Object.entries(quantities).flatMap(([quantity, [usual, ...others]]) =>
        usual
          ? [
              ...[usual, ...others].map((form) => new Tally(quantity, form, forms.indexOf(form), form === usual, 0)),
              new Tally(quantity, usual, forms.indexOf(usual), true),
            ]
          : [],
      );
    const places = new Map<string, Place<Facts>>();
    const placeAt = (key: string) => {
      const place = places.get(key) ?? { sightings: 0, tallies: newTallies() };
      places.set(key, place);
      return place;
    };
    games.forEach((sights, game) => {
      for (const { numbers, facts } of sights) {
        const expected = forms.map((form) => form(facts));
        for (const number of numbers) {
          for (const place of keysOf(number).map(placeAt)) {
            place.sightings++;
            for (const tally of place.tallies) tally.count(number.value, expected[tally.index], game);
          }
        }
      }
    });
    const moves = games.flat().length - games.length;
    for (const [key, place] of places) this.roles.set(key, rolesOf(place, moves));
  }

  /** The number that most surely stands for the quantity here, right or wrong. */
  read(quantity: string, { numbers, facts }: Sight<Facts>): Reading | undefined {
    let best: { reading: Reading; weight: number } | undefined;
    for (const number of numbers) {
      for (const role of this.meaningOf(number).roles) {
        const expected = role.tally.quantity === quantity ? role.tally.form(facts) : undefined;
        if (expected === undefined) continue;
        const reading = { number, expected, isRight: number.value === expected, isVaried: role.tally.isVaried };
        const weight = this.weigh(reading, role) + role.tally.share / 2;
        if (weight >= 1 && weight > (best?.weight ?? 0)) best = { reading, weight };
      }
    }
    return best?.reading;
  }

  /** Whether this number's place has given the quantity without fail, and not by being constant. */
  isAlways(quantity: string, number: PrintedNumber): boolean {
    return this.meaningOf(number).certain.includes(quantity);
  }

  isExplained(number: PrintedNumber): boolean {
    return this.meaningOf(number).certain.length > 0;
  }

  hasMet({ at }: PrintedNumber): boolean {
    return this.roles.has(at.place);
  }

  private meaningOf(number: PrintedNumber): Meaning<Facts> {
    const known = this.meanings.get(number.at);
    if (known) return known;
    const roles = keysOf(number).flatMap((key) => this.roles.get(key) ?? []);
    const certain = roles.filter(({ tally, isBest }) => isBest && tally.wrong === 0 && tally.isVaried);
    const meaning = { roles, certain: certain.map(({ tally }) => tally.quantity) };
    this.meanings.set(number.at, meaning);
    return meaning;
  }

  /** A right number in a place that plainly means it clears the program, whatever else is printed. */
  private weigh({ number, isRight, isVaried }: Reading, { tally, isBest, isStuck }: Role<Facts>): number {
    if (isRight) return isBest ? (isVaried ? 5 : 3) : 1;
    const certain = this.meaningOf(number).certain;
    if (certain.length > 0 && !certain.includes(tally.quantity)) return 0;
    // The bare numbers along a drawn field are stuck too, and are no status.
    return isVaried && isBest ? 4 : isStuck && tally.isUsual && hasWords(number.entry) ? 2 : 0;
  }
}
