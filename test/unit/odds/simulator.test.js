import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../main/engine/lists';
import { exactOdds } from '../../../main/engine/odds/exact-odds';
import { explore } from '../../../main/engine/odds/graph';
import { estimate, readGameCount, simulate } from '../../../main/engine/odds/simulation';
import { compile, simulatorFor } from '../../../main/engine/odds/simulator';
import { Cancelled, TaskRunner } from '../../../main/engine/odds/worker-link';
import { games } from '../../../main/games/registry';
import { anyRules } from '../../support/arbitraries';
import { startFakeWorker } from '../../support/fake-worker';
import { play } from '../../support/games';

const [football, bunco] = games;
const graphOf = (game, rules) => explore(game, play(game.id, [], { rules }).setup.rules);
const GAMES = 200_000;

describe('agrees with the solver, within 4.5 standard errors, over random house rules', () => {
  test('in football, for every strategy', () => {
    const check = (rules) => {
      const graph = graphOf(football, rules);
      for (const [strategy, chance] of Object.entries(exactOdds(graph).win)) {
        const { value } = estimate(simulatorFor(compile(graph, strategy))('BCDFGH', 0, GAMES));
        const error = Math.sqrt(Math.abs(chance * (1 - chance)) / GAMES);
        // One game more or less is allowed too, since a near certainty has almost no error.
        expect(Math.abs(value - chance)).toBeLessThanOrEqual(4.5 * error + 1 / GAMES);
      }
    };
    fc.assert(fc.property(anyRules(football), check), { numRuns: 25 });
  });

  test('in Bunco', () => {
    const check = (rules) => {
      const graph = graphOf(bunco, rules);
      const { mean, sd } = exactOdds(graph);
      const counts = simulatorFor(compile(graph, 'best'))('BCDFGH', 0, GAMES);
      expect(sum(counts)).toBe(GAMES);
      expect(Math.abs(estimate(counts, sd).value - mean)).toBeLessThan((4.5 * sd) / Math.sqrt(GAMES));
    };
    fc.assert(fc.property(anyRules(bunco), check), { numRuns: 25 });
  });
});

test('the wheel gives every roll exactly its share', () => {
  const { wheel } = compile(graphOf(bunco), 'best');
  const slots = [1, 2, 3, 4, 5].map((sector) => wheel.filter((slot) => slot === sector).length);
  expect(slots.map((count) => count / slots.at(-1))).toEqual([120, 75, 15, 5, 1]);
});

describe('a run', () => {
  const plan = { game: 'bunco', rules: play('bunco').setup.rules, strategy: 'best', seed: 'BCDFGH', games: 54_321 };
  const runners = (count) => Array.from({ length: count }, () => new TaskRunner(startFakeWorker));

  test('reports the same progress and totals on any number of workers, from the first game on', async () => {
    const [alone, together] = [[], []];
    await simulate(plan, runners(1), (counts) => alone.push([...counts]));
    await simulate(plan, runners(3), (counts) => together.push([...counts]));
    expect(together).toEqual(alone);
    expect([sum(alone[0]), sum(alone.at(-1))]).toEqual([1, 54_321]);
  });

  test('can be cancelled', async () => {
    const [runner] = runners(1);
    const run = simulate({ ...plan, games: 1e9 }, [runner], () => runner.stop());
    await expect(run).rejects.toBeInstanceOf(Cancelled);
  });
});

test("the interval for a win rate is Wilson's", () => {
  expect(estimate([2, 8]).interval).toEqual([expect.closeTo(0.4902, 4), expect.closeTo(0.9433, 4)]);
});

test.each([30, 100, 2000])(
  'the interval for the mean of %i games holds the true mean about 95 times in 100',
  (games) => {
    const graph = graphOf(bunco);
    const [playChunk, { sd }] = [simulatorFor(compile(graph, 'best')), exactOdds(graph)];
    const runs = Array.from({ length: 4000 }, (_, chunk) => estimate(playChunk('BCDFGH', chunk, games), sd));
    const hits = runs.filter(({ interval: [low, high] }) => low <= 7.55 && 7.55 <= high).length;
    expect(hits / runs.length).toBeGreaterThan(0.94);
    expect(hits / runs.length).toBeLessThan(0.965);
  },
);

test('counts are read as people write them', () => {
  expect(['1', '1e6', '1,000,000', '2.5e3', '1e9'].map(readGameCount)).toEqual([1, 1e6, 1e6, 2500, 1e9]);
  for (const text of ['0', '-5', '1.5', 'lots', '', '1,00', '0x10'])
    expect(() => readGameCount(text)).toThrow('whole number');
  for (const text of ['1000000001', '1e400']) expect(() => readGameCount(text)).toThrow('at most a billion');
});
