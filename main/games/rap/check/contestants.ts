/** The contestants that the checker enters. Their names, lines and scores can be told apart in any output. */
import { itemAt } from '../../../engine/lists';
import { JUDGES, TOP_SCORE, type Contestant, type Pair, type Who } from '../rules';

export const NAMES: Pair<string> = ['Marisol', 'Tobias'];
const LINES: Pair<string[]> = [
  ['my pencil is a comet', 'the lunch bell keeps the tempo'],
  ['I juggle purple onions', 'your sneakers squeak in gym'],
];
const RHYMING_LINES = ['my pencil is a rocket', 'I keep it in my pocket'];

/** How far the first two judges are from the average, so that no one judge always agrees with the result. */
const SPREADS = [
  [13, -6],
  [-12, 16],
  [4, -15],
  [-14, -3],
  [7, 6],
];
/** Whole points off each average leave its fraction, and the gap between the two, as they were. */
const FRESH_POINTS = 3;

/** One side of a battle that is to be played. */
export interface Side {
  age: number;
  /** Of the three scores. */
  sum: number;
  /** What the first two judges give, where that matters. */
  firstScores?: Pair<number>;
  name?: string;
  rhymes?: boolean;
}

export type Matchup = Pair<Side>;

export const rivalOf = (who: Who): Who => (who === 0 ? 1 : 0);

export const bothWays = <Item>([one, other]: Pair<Item>): Pair<Item>[] => [
  [one, other],
  [other, one],
];

export const mapPair = <Item, Result>(
  [one, other]: Pair<Item>,
  change: (item: Item, who: Who) => Result,
): Pair<Result> => [change(one, 0), change(other, 1)];

/** The same case with other scores, to see whether what one battle showed was chance. */
export const afresh = (matchup: Matchup): Matchup =>
  mapPair(matchup, (side) => ({ ...side, sum: side.sum - FRESH_POINTS * JUDGES }));

/** `drawn` is the score that the program's own third judge will give. */
export function contestantFor({ age, sum, firstScores, name, rhymes }: Side, who: Who, drawn?: number): Contestant {
  const [up = 0, down = 0] = itemAt(SPREADS, (sum + 2 * who) % SPREADS.length);
  const inRange = (score: number) => Math.min(Math.max(Math.round(score), 1), TOP_SCORE);
  const first = firstScores?.[0] ?? inRange(drawn === undefined ? sum / JUDGES + up : (sum - drawn) / 2 + up / 3);
  const second = firstScores?.[1] ?? inRange(drawn === undefined ? sum / JUDGES + down : sum - drawn - first);
  const scores = [first, second, drawn ?? inRange(sum - first - second)];
  return { name: name ?? NAMES[who], age, lines: rhymes ? RHYMING_LINES : LINES[who], scores };
}
