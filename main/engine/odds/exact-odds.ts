/** A game's exact answer, as the lab and `homeroom odds` show it. */
import { NEGLIGIBLE } from '../figures';
import type { Graph } from './graph';
import { scoreDistribution, type ScoreDistribution } from './score-distribution';
import { strategiesOf, winChances } from './win-chances';

interface MapCell {
  /** Page, x and y, as named by `axes`. */
  at: [number, number, number];
  /** The chance to win with each call, and best play afterwards. */
  chances: number[];
  /** Undefined where the calls are equally good. */
  best?: string;
}

export interface ExactWin {
  goal: 'win';
  /** By strategy. */
  win: Record<string, number>;
  calls: string[];
  axes: [string, string, string];
  map: MapCell[];
}

export type ExactOdds = ExactWin | ({ goal: 'score' } & ScoreDistribution);

export function exactOdds(graph: Graph): ExactOdds {
  const { odds, positions } = graph;
  if (odds.goal === 'score') return { goal: 'score', ...scoreDistribution(graph) };

  const calls = odds.calls.map(String);
  const bestPlay = winChances(graph, 'best');
  const map = positions.map(({ state, options }): MapCell => {
    const chances = options.map((option) => bestPlay.after(option));
    const top = Math.max(...chances);
    const isTie = top - Math.min(...chances) < NEGLIGIBLE;
    return { at: odds.locate(state), chances, best: isTie ? undefined : calls[chances.indexOf(top)] };
  });
  const chanceWith = (strategy: string) => (strategy === 'best' ? bestPlay : winChances(graph, strategy)).from(0);
  const win = Object.fromEntries(strategiesOf(odds).map((strategy) => [strategy, chanceWith(strategy)]));
  return { goal: 'win', win, calls, axes: odds.axes, map };
}
