/** Solves a game that can return to a position, by pushing chance forwards one score at a time. */
import { itemAt, sum } from '../lists';
import { END, type Graph } from './graph';

/** A score has no upper limit, so the list stops once less than this chance is left. */
export const CUT_OFF = 1e-12;
/** The work goes further, because the far tail still counts in the ninth decimal of the spread. */
const WORKING_CUT_OFF = 1e-20;

export interface ScoreDistribution {
  mean: number;
  sd: number;
  /** The chance of each final score, from 0. */
  distribution: number[];
}

/** Orders positions so that a step that scores nothing always leads to a later one. */
function scorelessOrder({ positions }: Graph): number[] {
  const seen = new Set([END]);
  const lastFirst: number[] = [];
  const visit = (position: number) => {
    if (seen.has(position)) return;
    seen.add(position);
    for (const { next, reward } of itemAt(itemAt(positions, position).options, 0).branches) {
      if (reward === 0) visit(next);
    }
    lastFirst.push(position);
  };
  for (const position of positions.keys()) visit(position);
  return lastFirst.reverse();
}

/** The final score of a game that stands at `start` with `banked` points. */
export function scoreDistribution(graph: Graph, start = 0, banked = 0): ScoreDistribution {
  const order = scorelessOrder(graph);
  // For each score still to be dealt with, the chance of standing at each position with that score.
  const waiting = new Map([[banked, new Map([[start, 1]])]]);
  const add = (score: number, position: number, chance: number) => {
    const standing = waiting.get(score) ?? new Map<number, number>();
    waiting.set(score, standing.set(position, (standing.get(position) ?? 0) + chance));
  };

  const chances: number[] = [];
  let length = 0;
  for (let score = 0, left = 1; left >= WORKING_CUT_OFF; score++) {
    if (left >= CUT_OFF) length = score + 1;
    const standing = waiting.get(score) ?? new Map<number, number>();
    for (const position of order) {
      const chance = standing.get(position);
      if (!chance) continue;
      const { branches, totalWeight } = itemAt(itemAt(graph.positions, position).options, 0);
      for (const { weight, next, reward } of branches) add(score + reward, next, (chance * weight) / totalWeight);
    }
    chances.push(standing.get(END) ?? 0);
    waiting.delete(score);
    // Added up afresh: taking each chance away from 1 would drown a tail this small in rounding.
    left = sum(Array.from(waiting.values(), (later) => sum([...later.values()])));
  }

  const mean = sum(chances.map((chance, score) => chance * score));
  const variance = sum(chances.map((chance, score) => chance * (score - mean) ** 2));
  return { mean, sd: Math.sqrt(variance), distribution: chances.slice(0, length) };
}
