/** Throws the dice that a script asks for, whatever draws the program makes them of, and cuts its game into rolls. */
import type { Case, Game } from '../../../check/judging/exam';
import { cutAt, parsed, passageOf, type Passage } from '../../../check/reading/places';
import type { Sitting } from '../../../check/reading/sitting';
import {
  isDraw,
  isText,
  type Chance,
  type Entry,
  type GameRecord,
  type Luck,
  type Text,
} from '../../../check/running/records';
import { bestBy, distinct, itemAt, range } from '../../../engine/lists';
import { ALL_ROLLS, type Dice } from '../rules';
import { codeOf, NEIGHBOURS, SIDES, studyDraw, type Die } from './die';

export const DICE = 3;
const MOST_DRAWS_STUDIED = 40;
/** After this many callers of one draw, the rest are taken to be like the last. Recursion makes no end of them. */
const MOST_CALLERS_STUDIED = 7;
const OPENING_DRAWS = 12;
const MOST_EXTRA_ROLLS = 48;
const MOST_DRAWS_FOR_A_ROLL = 120;

/** How a program's draws make up its rolls. */
export interface Pace {
  /** How many times it draws three dice for one roll, as an animation does. */
  shakes: number;
  /** True if it throws some rolls away, so that one counts only once it has been shown. */
  waitsToShow: boolean;
}

const callersOf = ({ site, size }: Chance, depth: number) => `${site.split('|', depth).join('|')} ${size}`;
const keyOf = (chance: Chance) => callersOf(chance, 3);

/** Whether the three faces are among these numbers, in any order, or run together as one. */
export function showsDice({ numbers }: Passage, dice: Dice): boolean {
  const values = numbers.map(({ value }) => value);
  const timesIn = (some: readonly number[], face: number) => some.filter((value) => value === face).length;
  return dice.every((face) => timesIn(values, face) >= timesIn(dice, face)) || values.includes(Number(dice.join('')));
}

export class Cup {
  pace: Pace = { shakes: 1, waitsToShow: false };
  dice: Die[] = [];
  private readonly studied = new Map<string, { draw: Chance; die?: Die }>();

  constructor(private readonly sitting: Sitting) {}

  /** The faces that every die can show. */
  get faces(): number[] {
    const canShow = (die: Die, wanted: number) =>
      die.faces.length === 0 || die.faces.some(({ face }) => face === wanted);
    return range(1, SIDES).filter((face) => this.dice.every((die) => canShow(die, face)));
  }

  get hasDrawings(): boolean {
    return this.sitting.records.some(({ drawings }) => drawings.some(({ shapes }) => shapes.length > 0));
  }

  /** Gives the game that it learned from. */
  async findDice(): Promise<GameRecord> {
    const record = await this.sitting.play(1, () => {
      let drawn = 0;
      return { luck: () => (drawn < OPENING_DRAWS ? NEIGHBOURS[drawn++ % NEIGHBOURS.length] : undefined) };
    });
    await this.study(record);
    return record;
  }

  dieFor(chance: Chance): Die | undefined {
    const { die } = this.studied.get(keyOf(chance)) ?? {};
    if (die && this.dice.includes(die)) return die;
    return this.pace.waitsToShow ? this.dice.find(({ draw }) => draw.size === chance.size) : undefined;
  }

  isDiceLine(entry: Entry): boolean {
    const amountIn = (line: Text) => Math.min(parsed(line).numbers.length, DICE);
    return this.dice.some(
      ({ shown }) =>
        isText(entry) && shown && codeOf(shown.line) === codeOf(entry) && amountIn(shown.line) === amountIn(entry),
    );
  }

  async play(wanted: Case<Dice>, extra: (number: number) => Dice, seed: number, sitting: Sitting): Promise<Game<Dice>> {
    const diceFor = (roll: number) => wanted.moves[roll] ?? extra(roll - wanted.moves.length);
    // Of an edited copy, it is enough to know that it rolls on.
    const luck = () => this.luckFor(diceFor, wanted.moves.length + (sitting === this.sitting ? MOST_EXTRA_ROLLS : 1));
    const record = await sitting.play(seed, () => ({ luck: luck() }));
    if (sitting === this.sitting && (await this.study(record))) return this.play(wanted, extra, seed, sitting);

    const rolls = this.rollsIn(record.entries);
    const moves = rolls.map(({ dice }) => dice);
    const passages = this.cut(
      record.entries,
      rolls.map(({ at }) => at),
    );
    const showsOthers = (dice: Dice, roll: number) => {
      const passage = itemAt(passages, roll + 1);
      return passage.entries.some((entry) => this.isDiceLine(entry)) && !showsDice(passage, dice);
    };
    // Other dice than ours in a game that ends on time are only printed wrongly. Otherwise we have lost our place.
    const isSteered = moves.length === wanted.moves.length || !moves.slice(0, wanted.moves.length).some(showsOthers);
    return { case: wanted, record, moves, passages, isSteered };
  }

  /** Studies the draws that haven't been met before. True if that found a new die. */
  async study(record: GameRecord): Promise<boolean> {
    const draws = record.entries.filter(isDraw);
    const countDice = () => draws.filter((draw) => this.dieFor(draw)).length;
    const known = countDice();
    for (const [index, draw] of draws.entries()) {
      if (this.studied.has(keyOf(draw))) continue;
      const kin = [...this.studied.values()].filter((other) => callersOf(other.draw, 1) === callersOf(draw, 1));
      const isTooMany = kin.length >= MOST_CALLERS_STUDIED || this.studied.size >= MOST_DRAWS_STUDIED;
      const die =
        isTooMany || !this.sitting.isWorthGoingOn ? kin.at(-1)?.die : await studyDraw(this.sitting, record, index);
      this.studied.set(keyOf(draw), { draw, die });
    }
    // Whatever its slip, a die starts at about 1.
    const isDie = ({ faces }: Die) =>
      faces.length === 0 || Math.abs(Math.min(...faces.map(({ face }) => face)) - 1) <= 1;
    const all = distinct([...this.studied.values()].flatMap(({ die }) => die ?? [])).filter(isDie);
    const counted = all.filter(({ matters }) => matters);
    const hasFaces = (die: Die) => die.faces.every(({ face }) => face >= 0 && face <= SIDES + 1);
    const isBesideOne = (die: Die) =>
      counted.some(({ shown }) => shown && die.shown && codeOf(shown.line) === codeOf(die.shown.line));
    this.dice = all.filter((die) => die.matters || (counted.length === 0 ? hasFaces(die) : isBesideOne(die)));
    return countDice() > known;
  }

  private luckFor(diceFor: (roll: number) => Dice, mostRolls: number): Luck {
    let [roll, drawn, inAll, from] = [0, 0, 0, 0];
    return (chance, soFar) => {
      const die = this.dieFor(chance);
      if (!die) return undefined;
      if (drawn === DICE * this.pace.shakes) {
        if (!this.pace.waitsToShow || showsDice(passageOf(soFar.slice(from)), diceFor(roll))) roll++;
        [drawn, from] = [0, soFar.length];
      }
      if (roll >= mostRolls || ++inAll > (roll + 1) * MOST_DRAWS_FOR_A_ROLL) return 'stop';
      const dice = diceFor(roll);
      if (die.faces.length === 0) {
        drawn += DICE;
        return (ALL_ROLLS.findIndex((other) => other.join() === dice.join()) + 0.5) / ALL_ROLLS.length;
      }
      const wanted = dice[drawn++ % DICE] ?? 0;
      return bestBy(die.faces, ({ face }) => -Math.abs(face - wanted))?.fraction;
    };
  }

  private rollsIn(entries: Entry[]): { at: number; dice: Dice }[] {
    const faces = entries.flatMap((entry, at) => {
      const die = isDraw(entry) ? this.dieFor(entry) : undefined;
      if (!die || !isDraw(entry)) return [];
      const face = die.faces.find(({ fraction }) => fraction === entry.fraction)?.face;
      const drawn = face === undefined ? itemAt(ALL_ROLLS, Math.floor(entry.fraction * ALL_ROLLS.length)) : [face];
      return drawn.map((one) => ({ face: one, at }));
    });
    const stride = DICE * this.pace.shakes;
    const rolls = range(1, faces.length / stride).map((roll) => {
      const faceAt = (back: number) => itemAt(faces, roll * stride - back).face;
      return { at: itemAt(faces, (roll - 1) * stride).at, dice: [faceAt(3), faceAt(2), faceAt(1)] as const };
    });
    const isShown = ({ at, dice }: (typeof rolls)[number], roll: number) =>
      showsDice(passageOf(entries.slice(at, rolls[roll + 1]?.at)), dice);
    return this.pace.waitsToShow ? rolls.filter(isShown) : rolls;
  }

  /** A program that tells of its rolls only afterwards is cut where it prints their dice. */
  private cut(entries: Entry[], draws: number[]): Passage[] {
    const isSilent = (at: number, roll: number) =>
      !entries.slice(at, draws[roll + 1]).some((entry) => isText(entry) && parsed(entry).numbers.length > 0);
    const lines = entries.flatMap((entry, at) => (this.isDiceLine(entry) ? at : []));
    return cutAt(entries, draws.some(isSilent) && lines.length === draws.length ? lines : draws);
  }
}
