/** The slow jobs, in a form that can be posted to a worker: plain data in, plain data out. */
import type { Game } from '../game';
import type { RuleValues } from '../house-rules';
import { advise, review, type Course } from './coach';
import { exactOdds } from './exact-odds';
import { explore } from './graph';
import { compile, simulatorFor } from './simulator';

export interface Subject {
  game: string;
  rules: RuleValues;
}

/** Keeps the latest answer only, so that memory stays flat however many rules are tried. */
function rememberLast<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  let last: { key: string; value: Value } | undefined;
  return (key) => {
    if (last?.key !== JSON.stringify(key)) last = { key: JSON.stringify(key), value: compute(key) };
    return last.value;
  };
}

export function createTasks(games: readonly Game[]) {
  const gameOf = (id: string) => {
    const game = games.find((known) => known.id === id);
    if (!game) throw new Error(`No game is called ${id}.`);
    return game;
  };
  const graphs = rememberLast(({ game, rules }: Subject) => explore(gameOf(game), rules));
  const graphOf = ({ game, rules }: Subject) => graphs({ game, rules });
  const simulatorOf = rememberLast((plan: Subject & { strategy: string }) =>
    simulatorFor(compile(graphOf(plan), plan.strategy)),
  );

  return {
    solve: (subject: Subject) => exactOdds(graphOf(subject)),
    advise: (course: Course) => advise(gameOf(course.game), graphOf(course), course),
    review: (course: Course) => review(graphOf(course), course),
    simulate: ({
      seed,
      chunk,
      games,
      ...plan
    }: Subject & { strategy: string; seed: string; chunk: number; games: number }) =>
      simulatorOf(plan)(seed, chunk, games),
  };
}

export type Tasks = ReturnType<typeof createTasks>;
