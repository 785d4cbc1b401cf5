/** The games of Bunco that matter: no score at all, each award alone, and then every kind of roll in every round. */
import type { Case, Model, Slip } from '../../../check/judging/exam';
import { groupBy, itemAt, range } from '../../../engine/lists';
import { ALL_ROLLS, type Dice } from '../rules';
import type { Facts } from './model';

/** In each round they hold every three of a kind, and this many rolls for each way that the dice can match. */
const LONG_GAMES = 6;
const ROLLS_OF_A_KIND = 2;
const BLANK_GAMES = 4;
const LONGEST_ROUND = 40;

type Rulebook = Model<Dice, Facts>;

const isTriple = ([first, second, third]: Dice) => first === second && second === third;

export class Cases {
  private readonly rolls: Dice[];
  private readonly plainBlanks = new Map<number, Dice[]>();

  /** `faces` are those that the program's dice can show. */
  constructor(faces: number[]) {
    this.rolls = ALL_ROLLS.filter((dice) => dice.every((face) => faces.includes(face)));
  }

  all(model: Rulebook): Case<Dice>[] {
    const { roundsLeft: rounds } = model.opening;
    const [first = 0] = rounds;
    const alone = (turn: number, dice?: Dice) => this.script(model, (_, at) => (dice && at === turn ? [dice] : []));
    const awards = (round: number) => {
      const kinds = groupBy(this.scoringIn(round), (dice) => dice.filter((face) => face === round).length);
      return [1, 2, 0, 3].flatMap((matches) => kinds.get(matches)?.slice(-1) ?? []);
    };
    const share = (round: number, game: number) => {
      const kinds = groupBy(this.scoringIn(round), (dice) =>
        isTriple(dice) ? dice.join() : dice.map((face) => face === round).join(),
      );
      const rolls = range(1, ROLLS_OF_A_KIND).flatMap((time) =>
        [...kinds.values()].flatMap((some, kind) =>
          time > some.length ? [] : [itemAt(some, (time * 7 + kind * 3 + round) % some.length)],
        ),
      );
      return rolls.filter((_, at) => at % LONG_GAMES === game);
    };
    const blank = (round: number, game: number) => {
      const blanks = this.rolls.filter((dice) => !isTriple(dice) && !dice.includes(round));
      return itemAt(blanks, (game * 13 + round * 11) % blanks.length);
    };
    return [
      alone(0),
      ...awards(first).map((dice) => alone(0, dice)),
      ...awards(itemAt(rounds, -1)).map((dice) => alone(rounds.length - 1, dice)),
      this.script(model, (round) => awards(round).reverse()),
      ...range(0, LONG_GAMES + BLANK_GAMES - 1).map((game) =>
        this.script(model, (round) => [...share(round, game), blank(round, game)]),
      ),
    ];
  }

  /** The same game with fewer scoring rolls: only the last, only its round's, or one less. */
  simpler({ steps }: Slip<Dice, Facts>, model: Rulebook): Case<Dice>[] {
    const turnOf = ({ roundsLeft }: Facts) => model.opening.roundsLeft.length - roundsLeft.length;
    const rolls = steps.flatMap(({ facts: { roll } }, at) => {
      const turn = roll && turnOf(itemAt(steps, at - 1).facts);
      const isPlain = !roll || roll.dice.join() === this.plainBlank(roll.round, turn ?? 0).join();
      return isPlain ? [] : { dice: roll.dice, turn };
    });
    if (rolls.length < 2) return [];
    const byTurn = [...groupBy(rolls, ({ turn }) => turn).values()].reverse();
    const kept = [
      rolls.slice(-1),
      rolls.slice(-2),
      ...byTurn,
      ...rolls.map((left) => rolls.filter((one) => one !== left)),
    ];
    return kept
      .filter(({ length }) => length < rolls.length)
      .map((some) => this.script(model, (_, at) => some.flatMap(({ dice, turn }) => (turn === at ? [dice] : []))));
  }

  /** What a program gets that rolls on past its script. Whatever it is waiting for comes up in the end. */
  extra(number: number): Dice {
    const face = (Math.floor(number / 2) % 6) + 1;
    return number % 2 === 0 ? this.plainBlank(face === 1 ? 6 : face - 1, number) : [face, face, face];
  }

  private scoringIn(round: number): Dice[] {
    return this.rolls.filter((dice) => isTriple(dice) || dice.includes(round));
  }

  /** It is blank in round 1 and on either side too, so that a program that loses its place only ends early or late. */
  private plainBlank(round: number, turn: number): Dice {
    const avoids = (near: number[]) =>
      this.rolls.filter((dice) => !isTriple(dice) && !near.some((face) => dice.includes(face)));
    const choices = () => [avoids([1, round - 1, round, round + 1]), avoids([round])];
    const blanks = this.plainBlanks.get(round) ?? choices().find(({ length }) => length > 0) ?? this.rolls;
    this.plainBlanks.set(round, blanks);
    return itemAt(blanks, (7 * turn + 5) % blanks.length);
  }

  /** A whole game, in which each round begins with the rolls that are given for it. */
  private script(model: Rulebook, rollsFor: (round: number, turn: number) => Dice[]): Case<Dice> {
    const moves: Dice[] = [];
    const given: number[] = [];
    let facts = model.opening;
    for (const [turn, round] of model.opening.roundsLeft.entries()) {
      const wanted = rollsFor(round, turn);
      // Under some variants a blank doesn't end the round.
      const fillers = [this.plainBlank(round, turn), ...this.rolls.filter(isTriple)];
      for (let roll = 0; roll === 0 || (!facts.endsRound && roll < LONGEST_ROUND); roll++) {
        const dice = wanted[roll] ?? itemAt(fillers, (roll - wanted.length) % fillers.length);
        facts = model.next(facts, dice);
        if (moves.push(dice) && wanted[roll]) given.push(moves.length);
      }
    }
    return { moves, tests: given.length === 1 ? given[0] : undefined };
  }
}
