/** Shares a simulation out among workers, and turns its counts into an estimate. */
import { sum } from '../lists';
import { Refusal } from '../refusal';
import { quote } from '../words';
import type { Subject } from './tasks';
import type { TaskRunner } from './worker-link';

const MOST_GAMES = 1e9;
const FULL_CHUNK = 2 ** 20;
const Z_95 = 1.959964;

/** Takes `1000000`, `1,000,000`, `1 000 000` and `1e6`. */
export function readGameCount(text: string): number {
  const plain = text.trim().replace(/^\d{1,3}(?:[,_ ]\d{3})+$/, (grouped) => grouped.replace(/\D/g, ''));
  const games = /^\d+$|^\d+(?:\.\d+)?e\+?\d+$/i.test(plain) ? Number(plain) : NaN;
  if (games > MOST_GAMES) throw new Refusal(`A simulation can play at most a billion games, not ${quote(text)}.`);
  if (Number.isInteger(games) && games >= 1) return games;
  throw new Refusal(`The number of games must be a whole number from 1 to a billion, not ${quote(text)}.`);
}

/**
 * Sizes depend on the count alone and each chunk has its own seed, so threads can't change a total. The first
 * chunks are small, so that a chart can show the estimate from the first game on.
 */
function chunkSizes(games: number): number[] {
  const sizes = [];
  for (let played = 0; played < games; played += sizes.at(-1) ?? 0) {
    sizes.push(Math.min(Math.ceil((played + 1) / 4), FULL_CHUNK, games - played));
  }
  return sizes;
}

export interface SimulationPlan extends Subject {
  strategy: string;
  seed: string;
  games: number;
}

/** Gives the number of games that ended on each score, and reports the running counts after each chunk, in order. */
export async function simulate(
  plan: SimulationPlan,
  runners: readonly TaskRunner[],
  onProgress: (counts: readonly number[]) => void,
): Promise<number[]> {
  const unplayed = chunkSizes(plan.games).entries();
  const early = new Map<number, number[]>();
  const totals: number[] = [];
  let counted = 0;

  async function keepBusy(runner: TaskRunner): Promise<void> {
    for (const [chunk, games] of unplayed) {
      early.set(chunk, await runner.run('simulate', { ...plan, chunk, games }));
      for (let counts = early.get(counted); counts; counts = early.get(counted)) {
        early.delete(counted++);
        counts.forEach((count, score) => (totals[score] = (totals[score] ?? 0) + count));
        onProgress(totals);
      }
    }
  }

  try {
    // Two tasks in hand for each worker, so that none waits for the next to arrive.
    await Promise.all([...runners, ...runners].map(keepBusy));
    return totals;
  } finally {
    for (const runner of runners) runner.stop();
  }
}

export interface Estimate {
  games: number;
  /** The win rate, or the mean score. */
  value: number;
  /** The 95% interval, once there are enough games for one. */
  interval?: [number, number];
  /** How many are worth showing, of a percentage or a score. Each one takes a hundred times the games. */
  decimals: number;
}

/**
 * `sd` is a score's exact standard deviation, and undefined for a win rate. A small sample often lacks the rare high
 * scores, so its own spread is too narrow just when its mean is too low, and would miss far more than 5% of the time.
 */
export function estimate(counts: readonly number[], sd?: number): Estimate {
  const games = sum(counts);
  const value = sum(counts.map((count, score) => count * score)) / games;
  const decimals = Math.ceil(Math.log10(games) / 2);

  if (sd === undefined) {
    // Wilson's interval, which holds up even for a handful of games.
    const extra = Z_95 ** 2 / games;
    const centre = (value + extra / 2) / (1 + extra);
    const margin = (Z_95 * Math.sqrt((value * (1 - value) + extra / 4) / games)) / (1 + extra);
    return { games, value, decimals, interval: [Math.max(centre - margin, 0), Math.min(centre + margin, 1)] };
  }

  // Scores are lopsided, so the normal interval would promise too much for a few games.
  if (games < 30) return { games, value, decimals };
  const margin = (Z_95 * sd) / Math.sqrt(games);
  return { games, value, decimals, interval: [Math.max(value - margin, 0), value + margin] };
}
