/** Settles chance, which may come at the start, after an answer, several times over or not at all. */
import type { Chance, Game, Step } from './game';
import type { RuleValues } from './house-rules';
import { sum } from './lists';

function resolve({ rulebook }: Game, rules: RuleValues, step: Step, outcome: unknown): Step {
  const next = rulebook.resolve(step.state, outcome, rules);
  return step.events.length === 0 ? next : { state: next.state, events: [...step.events, ...next.events] };
}

function chanceAfter({ rulebook }: Game, rules: RuleValues, { state }: Step): Chance | undefined {
  const turn = rulebook.turn(state, rules);
  return turn.kind === 'chance' ? turn : undefined;
}

/** Goes on to the next question or the end, with the outcomes that `pick` gives. */
export function settle(game: Game, rules: RuleValues, step: Step, pick: (chance: Chance) => unknown): Step {
  const chance = chanceAfter(game, rules, step);
  return chance ? settle(game, rules, resolve(game, rules, step, pick(chance)), pick) : step;
}

/** Every way that it could be settled, each with a whole weight. */
export function everyWay(game: Game, rules: RuleValues, step: Step): { weight: number; step: Step }[] {
  const outcomes = chanceAfter(game, rules, step)?.outcomes;
  if (!outcomes) return [{ weight: 1, step }];
  const draws = outcomes.map(({ outcome, weight }) => ({ weight, step: resolve(game, rules, step, outcome) }));
  if (!draws.some((draw) => chanceAfter(game, rules, draw.step))) return draws;

  const branches = draws.map((draw) => {
    const ways = everyWay(game, rules, draw.step);
    return { share: draw.weight, ways, total: sum(ways.map(({ weight }) => weight)) };
  });
  const scale = branches.reduce((common, { total }) => (common % total === 0 ? common : common * total), 1);
  return branches.flatMap(({ share, ways, total }) =>
    ways.map((way) => ({ weight: (share * way.weight * scale) / total, step: way.step })),
  );
}
