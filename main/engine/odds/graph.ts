/** Every position that a game can reach, found by asking its rulebook. The solver and the simulator both read this. */
import { everyWay } from '../chance';
import type { Game, Odds, Parts } from '../game';
import type { RuleValues } from '../house-rules';
import { sum } from '../lists';
import { Refusal } from '../refusal';

/** Stands in for the next position where the game is over. */
export const END = -1;

interface Branch {
  weight: number;
  /** An index into `Graph.positions`, or END. */
  next: number;
  reward: number;
}

export interface Option {
  call: Parts['answer'];
  branches: Branch[];
  totalWeight: number;
}

export interface Graph {
  odds: Odds;
  /** The game starts at the first. */
  positions: { state: unknown; options: Option[] }[];
  indexOf(state: unknown): number;
}

export function oddsOf(game: Game): Odds {
  if (!game.odds) throw new Refusal(`${game.title} is decided by people, not by chance, so it has no odds to show.`);
  return game.odds;
}

/** Everything that one call can lead to. */
export function follow(game: Game, rules: RuleValues, state: unknown, call: Parts['answer']) {
  return everyWay(game, rules, game.rulebook.answer(state, call, rules));
}

export function rewardOf(odds: Odds, events: readonly unknown[]): number {
  return events.reduce<number>((total, event) => total + odds.reward(event), 0);
}

export function explore(game: Game, rules: RuleValues): Graph {
  const odds = oddsOf(game);
  const positions: Graph['positions'] = [];
  const indexByKey = new Map<string, number>();

  const start = game.rulebook.start(rules);
  // Where chance comes first, the start is a position of its own, from which every call leads the same way.
  const opening = game.rulebook.turn(start.state, rules).kind === 'chance' ? start.state : undefined;

  function indexOf(state: unknown): number {
    if (game.rulebook.turn(state, rules).kind === 'over') return END;
    const key = odds.key(state, rules);
    let index = indexByKey.get(key);
    if (index === undefined) {
      index = positions.push({ state, options: [] }) - 1;
      indexByKey.set(key, index);
    }
    return index;
  }

  function optionFor(state: unknown, call: Parts['answer']): Option {
    const ways = state === opening ? everyWay(game, rules, start) : follow(game, rules, state, call);
    const branches: Branch[] = [];
    // A solve is over before the optimiser has run, and until then `for…of` makes an object for each item.
    ways.forEach(({ weight, step }) => {
      const next = indexOf(step.state);
      const reward = rewardOf(odds, step.events);
      // Outcomes come worst to best, so those with the same effect are neighbours.
      const previous = branches.at(-1);
      if (previous?.next === next && previous.reward === reward) previous.weight += weight;
      else branches.push({ weight, next, reward });
    });
    return { call, branches, totalWeight: sum(branches.map(({ weight }) => weight)) };
  }

  if (opening === undefined) indexOf(start.state);
  else positions.push({ state: opening, options: [] });
  // The loop also reaches the positions that it adds on the way.
  for (const position of positions) position.options = odds.calls.map((call) => optionFor(position.state, call));
  return { odds, positions, indexOf };
}
