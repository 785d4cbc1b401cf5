import { inSteps } from '../../engine/figures';
import type { Standing, Standings } from './standings';

export const ORDERS = ['calls', 'wins'] as const;
export type Order = (typeof ORDERS)[number];

export interface RankedRow extends Standing {
  /** Undefined for a yardstick. Students with the same figures share a place. */
  place?: number;
}

export function rank({ students, yardsticks }: Pick<Standings, 'students' | 'yardsticks'>, order: Order): RankedRow[] {
  // Costs are compared as they are shown, so that two rows that look level are level.
  const byCalls = (one: Standing, other: Standing) => inSteps(one.cost, 0) - inSteps(other.cost, 0);
  const byWins = (one: Standing, other: Standing) => other.won - one.won;
  const [first, second] = order === 'calls' ? [byCalls, byWins] : [byWins, byCalls];
  const compare = (one: Standing, other: Standing) => first(one, other) || second(one, other);

  const ranked: RankedRow[] = [];
  for (const student of [...students].sort((one, other) => compare(one, other) || one.cost - other.cost)) {
    const above = ranked.at(-1);
    ranked.push({ ...student, place: above && compare(above, student) === 0 ? above.place : ranked.length + 1 });
  }
  return [...yardsticks, ...ranked].sort(compare);
}
