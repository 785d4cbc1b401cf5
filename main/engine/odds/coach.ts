/** Advice before a call, and a review after the game. Both are given states alone, so neither can see the seed. */
import type { Game, Parts, Prospect } from '../game';
import type { RuleValues } from '../house-rules';
import { itemAt, sum } from '../lists';
import type { Playthrough } from '../playthrough';
import { inSteps, likelihood, NEGLIGIBLE, rounded } from '../figures';
import { capitalize, count } from '../words';
import { follow, oddsOf, rewardOf, type Graph, type Option } from './graph';
import { scoreDistribution } from './score-distribution';
import { winChances, type WinChances } from './win-chances';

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

/** One sentence on why the first call is the better one. */
export function explainChoice(
  game: Game,
  rules: RuleValues,
  state: unknown,
  better: Parts['answer'],
  worse: Parts['answer'],
): string {
  const prospect = (call: Parts['answer']): Prospect => {
    const ways = follow(game, rules, state, call);
    const total = sum(ways.map(({ weight }) => weight));
    return { call, branches: ways.map(({ weight, step }) => ({ chance: weight / total, ...step })) };
  };
  return game.odds?.goal === 'win' ? game.odds.explain(prospect(better), prospect(worse)) : '';
}

export function advise(game: Game, graph: Graph, { rules, state, banked }: Course): Advice {
  const position = graph.indexOf(state);
  if (graph.odds.goal === 'score') {
    const { mean, distribution } = scoreDistribution(graph, position, banked);
    const noMore = likelihood(distribution[banked] ?? 0);
    return {
      text: `From here the final score averages ${rounded(mean)}. The chance of no more points is ${noMore}.`,
      calls: [],
    };
  }

  const bestPlay = winChances(graph, 'best');
  const { options } = itemAt(graph.positions, position);
  const ranked = [...options].sort((one, other) => bestPlay.after(other) - bestPlay.after(one));
  // The words follow the figures as they are shown.
  const isBest = (option: Option) => likelihood(bestPlay.after(option)) === likelihood(bestPlay.from(position));
  const isTie = options.every((option) => bestPlay.from(position) - bestPlay.after(option) < NEGLIGIBLE);

  const why = options.every(isBest)
    ? `The call makes ${isTie ? 'no' : 'almost no'} difference here.`
    : explainChoice(game, rules, state, itemAt(ranked, 0).call, itemAt(ranked, 1).call);
  const calls = options.map((option) => ({
    call: String(option.call),
    chance: likelihood(bestPlay.after(option)),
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

/** `result` is 1 for a win and 0 for a loss. */
export function reviewCalls(
  graph: Graph,
  bestPlay: WinChances,
  calls: Course['calls'],
  result: number,
): ReviewedCall[] {
  return calls.map(({ state, call }, index) => {
    const position = graph.indexOf(state);
    const option = itemAt(itemAt(graph.positions, position).options, graph.odds.calls.indexOf(call));
    const next = calls[index + 1];
    return {
      call: capitalize(String(call)),
      before: bestPlay.from(position),
      called: bestPlay.after(option),
      after: next ? bestPlay.from(graph.indexOf(next.state)) : result,
    };
  });
}

/** Whether the cost is big enough to be seen in the figures. */
export const isCostly = ({ before, called }: ReviewedCall) => inSteps(called) < inSteps(before);

export function verdictOn(steps: ReviewedCall[]): string {
  if (steps.some(isCostly)) return 'Some calls gave part of it away.';
  const isPerfect = steps.every(({ before, called }) => before - called < NEGLIGIBLE);
  return isPerfect ? 'Every call was the best one.' : 'Every call was the best one, or within 0.1% of it.';
}

export type Review = { text: string } & (
  { goal: 'win'; steps: ReviewedCall[] } | { goal: 'score'; score: number; distribution: number[] }
);

export function review(graph: Graph, { calls, banked }: Course): Review {
  if (graph.odds.goal === 'score') {
    const { distribution } = scoreDistribution(graph);
    const [lower, same] = [sum(distribution.slice(0, banked)), distribution[banked] ?? 0];
    // A score past the end of the list has still come up.
    const [beats, ties] = [Math.min(lower, 1 - 2 * NEGLIGIBLE), Math.max(same, NEGLIGIBLE)].map(likelihood);
    const text = `${count(banked, 'point')} beats ${beats} of games, and ties with ${ties}.`;
    return { goal: 'score', score: banked, distribution, text };
  }

  const steps = reviewCalls(graph, winChances(graph, 'best'), calls, banked);
  const start = likelihood(steps[0]?.before ?? banked);
  return { goal: 'win', steps, text: `Your chance at the start was ${start}. ${verdictOn(steps)}` };
}
