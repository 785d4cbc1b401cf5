/** The contestants that the checker enters. Their names, lines and scores can be told apart in any output. */
import { itemAt } from '../../../engine/lists';
import { JUDGES, TOP_SCORE, type Contestant, type Pair, type Who } from '../rules';

export const NAMES: Pair<string> = ['Marisol', 'Tobias'];
export const LINES: Pair<string[]> = [
  ['my pencil is a comet', 'the lunch bell keeps the tempo'],
  ['I juggle purple onions', 'your sneakers squeak in gym'],
];
export const RHYMING_LINES = ['my pencil is a rocket', 'I keep it in my pocket'];

/** How far the first two judges are from the average, so that no one judge always agrees with the result. */
const SPREADS = [
  [13, -6],
  [-11, 16],
  [4, -15],
  [-14, -3],
  [8, 11],
];

export interface Entry {
  age: number;
  /** Of the three scores. */
  sum: number;
}

/** `drawn` is the score that the program's own third judge will give. */
export function enter(who: Who, { age, sum }: Entry, turn: number, drawn?: number): Contestant {
  const [up = 0, down = 0] = itemAt(SPREADS, (turn + 2 * who) % SPREADS.length);
  const inRange = (score: number) => Math.min(Math.max(Math.round(score), 1), TOP_SCORE);
  const first = inRange(drawn === undefined ? sum / JUDGES + up : (sum - drawn) / 2 + up / 3);
  const second = inRange(drawn === undefined ? sum / JUDGES + down : sum - drawn - first);
  return { name: NAMES[who], age, lines: LINES[who], scores: [first, second, drawn ?? inRange(sum - first - second)] };
}
