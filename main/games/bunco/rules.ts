/** Bunco for one player. The number of the round is the face to roll, called the target. */
import type { Rulebook, Weighted } from '../../engine/game';
import { range } from '../../engine/lists';

export type Rules = {
  rounds: number;
  buncoPoints: number;
  miniPoints: number;
  /** 0 means that there is no cap. */
  roundCap: number;
};

export type Dice = readonly [number, number, number];

export type Award = 'bunco' | 'miniBunco' | 'matches' | 'nothing';

export interface Roll {
  type: 'roll';
  round: number;
  roll: number;
  dice: Dice;
  award: Award;
  points: number;
  total: number;
  /** Why this roll ended its round, if it did. */
  roundEnd?: 'failedToScore' | 'reachedCap';
}

export type Event = Roll | { type: 'end'; total: number };

interface Table {
  round: number;
  /** The number, within the round, of the roll that comes next. */
  roll: number;
  roundPoints: number;
  total: number;
  diceInTheAir: boolean;
}

export interface Bunco {
  rules: Rules;
  state: Table;
  answer: 'roll';
  outcome: Dice;
  event: Event;
}

const FACES = range(1, 6);

/** All 216 ways for three dice to land. Each is as likely as any other. */
export const ALL_ROLLS = FACES.flatMap((first) =>
  FACES.flatMap((second) => FACES.map((third): Dice => [first, second, third])),
);

/** Awards don't stack: a roll earns only the first one that fits. */
function score([first, second, third]: Dice, target: number, rules: Rules): { award: Award; points: number } {
  const threeOfAKind = first === second && second === third;
  if (threeOfAKind && first === target) return { award: 'bunco', points: rules.buncoPoints };
  if (threeOfAKind) return { award: 'miniBunco', points: rules.miniPoints };

  const matches = [first, second, third].filter((face) => face === target).length;
  return { award: matches > 0 ? 'matches' : 'nothing', points: matches };
}

/** Sorting 216 rolls is slow, and the order depends only on the target and the two awards, so each is kept. */
const sortedRolls = new Map<string, Weighted<Dice>[]>();

function rollsFromWorstToBest(target: number, rules: Rules): Weighted<Dice>[] {
  const key = `${target} ${rules.buncoPoints} ${rules.miniPoints}`;
  const points = ({ outcome }: Weighted<Dice>) => score(outcome, target, rules).points;
  const rolls =
    sortedRolls.get(key) ??
    ALL_ROLLS.map((outcome) => ({ outcome, weight: 1 })).sort((one, other) => points(one) - points(other));
  sortedRolls.set(key, rolls);
  return rolls;
}

function whyRoundEnds(points: number, roundPoints: number, rules: Rules): Roll['roundEnd'] {
  if (points === 0) return 'failedToScore';
  if (rules.roundCap > 0 && roundPoints >= rules.roundCap) return 'reachedCap';
  return undefined;
}

function startOfRound(round: number, total: number): Table {
  return { round, roll: 1, roundPoints: 0, total, diceInTheAir: false };
}

function isGameOver(table: Table, rules: Rules): boolean {
  return table.round > rules.rounds;
}

export const rulebook: Rulebook<Bunco> = {
  start: () => ({ state: startOfRound(1, 0), events: [] }),

  turn(table, rules) {
    if (isGameOver(table, rules)) return { kind: 'over' };
    return table.diceInTheAir
      ? { kind: 'chance', outcomes: rollsFromWorstToBest(table.round, rules) }
      : { kind: 'ask' };
  },

  answer: (table) => ({ state: { ...table, diceInTheAir: true }, events: [] }),

  resolve(table, dice, rules) {
    const { round, roll } = table;
    const { award, points } = score(dice, round, rules);
    const roundPoints = table.roundPoints + points;
    const total = table.total + points;
    const roundEnd = whyRoundEnds(points, roundPoints, rules);

    const state = roundEnd
      ? startOfRound(round + 1, total)
      : { round, roll: roll + 1, roundPoints, total, diceInTheAir: false };
    const events: Event[] = [{ type: 'roll', round, roll, dice, award, points, total, roundEnd }];
    if (isGameOver(state, rules)) events.push({ type: 'end', total });
    return { state, events };
  },
};
