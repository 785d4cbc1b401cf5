/** Advice before a call, and a review after the game. Both are given states alone, so neither can see the seed. */
import type { Game, Prospect } from '../game';
import type { RuleValues } from '../house-rules';
import { itemAt, sum } from '../lists';
import type { Playthrough } from '../playthrough';
import { capitalize, count, percent, rounded } from '../words';
import { follow, oddsOf, rewardOf, type Graph, type Option } from './graph';
import { scoreDistribution } from './score-distribution';
import { NEGLIGIBLE, winChances } from './win-chances';

/** A game so far, with its luck left out. */
export interface Course {
  game: string;
  rules: RuleValues;
  state: unknown;
  banked: number;
  calls: { state: unknown; call: string | number }[];
}

export function courseOf({ game, setup, state, opening, moves }: Playthrough): Course {
  const odds = oddsOf(game);
  return {
    game: game.id,
    rules: setup.rules,
    state,
    banked: sum([opening, ...moves].map(({ events }) => rewardOf(odds, events))),
    calls: moves.map(({ answer }, index) => ({ state: (moves[index - 1] ?? opening).state, call: answer })),
  };
}

export interface Advice {
  /** The figures, then the reason. */
  text: string;
  /** The chance to win with each call, where there is a choice. */
  calls: { call: string; chance: string; isBest: boolean }[];
}

export function advise(game: Game, graph: Graph, { rules, state, banked }: Course): Advice {
  const position = graph.indexOf(state);
  if (graph.odds.goal === 'score') {
    const { mean, distribution } = scoreDistribution(graph, position, banked);
    const noMore = percent(distribution[banked] ?? 0);
    return {
      text: `From here the final score averages ${rounded(mean)}, with a ${noMore} chance of no more points.`,
      calls: [],
    };
  }

  const bestPlay = winChances(graph, 'best');
  const { options } = itemAt(graph.positions, position);
  const ranked = [...options].sort((one, other) => bestPlay.after(other) - bestPlay.after(one));
  const isBest = (option: Option) => bestPlay.from(position) - bestPlay.after(option) < NEGLIGIBLE;
  const prospect = ({ call, totalWeight }: Option): Prospect => ({
    call,
    branches: follow(game, rules, state, call).map(({ weight, step }) => ({ chance: weight / totalWeight, ...step })),
  });

  const why = options.every(isBest)
    ? 'The call makes no difference here.'
    : graph.odds.explain(prospect(itemAt(ranked, 0)), prospect(itemAt(ranked, 1)));
  const calls = options.map((option) => ({
    call: String(option.call),
    chance: percent(bestPlay.after(option)),
    isBest: isBest(option),
  }));
  const figures = calls.map(({ call, chance }) => `${call} ${chance}`).join(', ');
  return { text: `Chance to win: ${figures}. ${why}`, calls };
}

export interface ReviewedCall {
  call: string;
  /** The chance to win before the call, once it is made, and once luck has had its say. */
  before: number;
  called: number;
  after: number;
}

export type Review = { text: string } & (
  { goal: 'win'; steps: ReviewedCall[] } | { goal: 'score'; score: number; distribution: number[] }
);

export function review(graph: Graph, { calls, banked }: Course): Review {
  if (graph.odds.goal === 'score') {
    const { distribution } = scoreDistribution(graph);
    const [lower, same] = [sum(distribution.slice(0, banked)), distribution[banked] ?? 0];
    const share = lower > 0.999 ? 'over 99.9%' : percent(lower);
    const text = `${count(banked, 'point')} beats ${share} of games, and ties with ${percent(same)}.`;
    return { goal: 'score', score: banked, distribution, text };
  }

  const bestPlay = winChances(graph, 'best');
  const steps = calls.map(({ state, call }, index): ReviewedCall => {
    const position = graph.indexOf(state);
    const option = itemAt(itemAt(graph.positions, position).options, graph.odds.calls.indexOf(call));
    const next = calls[index + 1];
    return {
      call: capitalize(String(call)),
      before: bestPlay.from(position),
      called: bestPlay.after(option),
      after: next ? bestPlay.from(graph.indexOf(next.state)) : banked,
    };
  });
  const cost = sum(steps.map(({ before, called }) => before - called));
  const verdict = cost < NEGLIGIBLE ? 'Every call was the best one.' : 'Some calls gave part of it away.';
  return { goal: 'win', steps, text: `You started with a ${percent(bestPlay.from(0))} chance. ${verdict}` };
}
