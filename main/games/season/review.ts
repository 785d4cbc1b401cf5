/** How much of a drive or a season was the calls, and how much was luck. */
import { inSteps, inWins, likelihood, percent, signed } from '../../engine/figures';
import { bestBy, itemAt, sum } from '../../engine/lists';
import { explainChoice, isCostly, reviewCalls, verdictOn, type ReviewedCall } from '../../engine/odds/coach';
import { explore, type Graph } from '../../engine/odds/graph';
import { winChances, type WinChances } from '../../engine/odds/win-chances';
import { football } from '../football';
import { downAndDistance } from '../football/narration';
import type { Call, Situation } from '../football/rules';
import type { Opponent } from './opponents';
import type { PlayedDrive } from './rules';

/** The league is small, and so is each of its drives, so all that is solved is kept. */
const solutions = new Map<Opponent, { graph: Graph; bestPlay: WinChances }>();

function solve(opponent: Opponent): { graph: Graph; bestPlay: WinChances } {
  const graph = solutions.get(opponent)?.graph ?? explore(football, opponent.rules);
  const solution = solutions.get(opponent) ?? { graph, bestPlay: winChances(graph, 'best') };
  solutions.set(opponent, solution);
  return solution;
}

export function bestCall(opponent: Opponent, situation: Situation): Call {
  const { graph, bestPlay } = solve(opponent);
  return itemAt(bestPlay.choices(graph.indexOf({ situation })), 0).call as Call;
}

function stepsOf({ opponent, plays, won }: PlayedDrive): ReviewedCall[] {
  const { graph, bestPlay } = solve(opponent);
  return reviewCalls(
    graph,
    bestPlay,
    plays.map(({ before, call }) => ({ state: { situation: before }, call })),
    Number(won),
  );
}

const costOf = ({ before, called }: ReviewedCall) => before - called;

export interface Score {
  won: number;
  /** In wins: the chance that each call gave up against the best one, all added together. */
  cost: number;
}

export function scoreOf(played: PlayedDrive[]): Score {
  const cost = sum(played.flatMap(stepsOf).map(costOf));
  return { won: played.filter(({ won }) => won).length, cost: Number(cost.toFixed(12)) };
}

export interface CostlyCall {
  /** How many calls came before it. */
  move: number;
  opponent: string;
  text: string;
}

/** Undefined if no call cost enough to show. */
export function costliestCall(played: PlayedDrive[]): CostlyCall | undefined {
  const calls = played.flatMap((drive) =>
    stepsOf(drive).map((step, at) => ({ step, drive, play: itemAt(drive.plays, at) })),
  );
  const worst = bestBy(
    calls.filter(({ step }) => isCostly(step)),
    ({ step }) => costOf(step),
  );
  if (!worst) return undefined;
  const {
    step,
    drive: { opponent },
    play: { before: situation, call },
  } = worst;
  const better = bestCall(opponent, situation);
  const chances = `a ${better} goes on to win ${likelihood(step.before)} of the time, and your ${call} ${likelihood(step.called)}`;
  const why = explainChoice(football, opponent.rules, { situation }, better, call);
  return {
    move: calls.indexOf(worst),
    opponent: opponent.name,
    text: `On ${downAndDistance(situation)} at the ${situation.ballOn}, ${chances}. ${why}`,
  };
}

export function reviewDrive(drive: PlayedDrive): string {
  const steps = stepsOf(drive);
  const chance = `Best play wins ${percent(itemAt(steps, 0).before, 0)} of these drives.`;
  return (
    costliestCall([drive])?.text ?? `${verdictOn(steps)} ${chance}${drive.won ? '' : ' The luck was against you.'}`
  );
}

/** Rounded before they are subtracted, so that the parts shown add up to the drives won. */
export function partsOf(played: PlayedDrive[]): { label: string; value: string }[] {
  const { won, cost } = scoreOf(played);
  const expected = sum(played.map(({ opponent }) => solve(opponent).bestPlay.from(0)));
  const luck = (inSteps(won, 0) - inSteps(expected, 0) + inSteps(cost, 0)) / 100;
  return [
    { label: 'Wins that best play averages', value: inWins(expected) },
    { label: 'Wins from your calls', value: signed(-cost, inWins) },
    { label: 'Wins from luck', value: signed(luck, inWins) },
    { label: 'Drives won', value: String(won) },
  ];
}
