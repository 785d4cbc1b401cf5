/** Bunco's rulebook as the judge follows it, and every number that a program might print along the way. */
import type { Model } from '../../../check/judging/exam';
import type { Form, Quantities } from '../../../check/reading/display';
import { range, sum } from '../../../engine/lists';
import { rulebook, type Award, type Dice, type Roll, type Rules } from '../rules';

export interface Facts {
  isOver: boolean;
  /** Every roll so far. The last is the one that these facts follow. */
  rolls: Roll[];
  roll?: Roll;
  endsRound: boolean;
  /** The round in play, and those after it. */
  roundsLeft: number[];
  roundPoints: number;
  /** Undefined where several players take turns, and so have a total each. */
  total?: number;
}

/** Ways in which a program may depart from the rules. */
export interface Bends {
  rounds?: number[];
  endsRound?: (roll: Roll, roundPoints: number) => boolean;
  hasPlayers?: boolean;
}

export function modelOf(rules: Rules, bends: Bends = {}): Model<Dice, Facts> {
  const { rounds = range(1, rules.rounds), hasPlayers } = bends;
  const opening = { isOver: false, rolls: [], endsRound: true, roundsLeft: rounds, roundPoints: 0 };
  return {
    opening: { ...opening, total: hasPlayers ? undefined : 0 },
    next(before, dice) {
      const [round = 0, ...later] = before.roundsLeft;
      const [rolled, earlier] = before.endsRound ? [0, 0] : [before.roll?.roll ?? 0, before.roundPoints];
      const table = { round, roll: rolled + 1, roundPoints: earlier, total: before.total ?? 0, diceInTheAir: true };
      const roll = rulebook.resolve(table, dice, rules).events[0] as Roll;
      const roundPoints = earlier + roll.points;
      const endsRound = bends.endsRound?.(roll, roundPoints) ?? roll.roundEnd !== undefined;
      const roundsLeft = endsRound ? later : before.roundsLeft;
      const total = hasPlayers ? undefined : roll.total;
      return {
        isOver: roundsLeft.length === 0,
        rolls: [...before.rolls, roll],
        roll,
        endsRound,
        roundsLeft,
        roundPoints,
        total,
      };
    },
  };
}

const ofRoll =
  (form: (roll: Roll, facts: Facts) => number | undefined): Form<Facts> =>
  (facts) =>
    facts.roll && form(facts.roll, facts);

const tally = (...awards: Award[]) =>
  ofRoll((_, { rolls }) => rolls.filter(({ award }) => awards.includes(award)).length);

export const QUANTITIES: Quantities<Facts> = {
  points: [ofRoll(({ points }) => points)],
  total: [ofRoll((_, { total }) => total)],
  roundPoints: [ofRoll((_, { roundPoints }) => roundPoints)],
  earlierTotal: [
    ofRoll(({ total, points }) => total - points),
    ofRoll(({ total }, { roundPoints }) => total - roundPoints),
  ],
  round: [ofRoll(({ round }) => round)],
  nextRound: [({ roundsLeft }) => roundsLeft[0]],
  others: [
    ofRoll(({ roll }) => roll),
    ofRoll(({ roll }) => roll - 1),
    ...[0, 1].map((more) => ofRoll((_, { rolls }) => rolls.length + more)),
    ofRoll(({ dice }) => sum(dice)),
    ...range(0, 2).map((die) => ofRoll(({ dice }) => dice[die])),
    tally('bunco'),
    tally('miniBunco'),
    tally('bunco', 'miniBunco', 'matches'),
  ],
};
