import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../main/engine/lists';
import { courseOf } from '../../../main/engine/odds/coach';
import { createTasks } from '../../../main/engine/odds/tasks';
import { games } from '../../../main/games/registry';
import { anyFinishedGame } from '../../support/arbitraries';
import { play } from '../../support/games';
import { BUNCO_SAMPLE } from '../../support/samples';

const tasks = createTasks(games);
const solve = (game, rules) => tasks.solve({ game, rules: play(game, [], { rules }).setup.rules });
const NINE_PLACES = 9;

describe('against values worked out with fractions', () => {
  test.each([
    ['run', 0.3059372012],
    ['coin', 0.4750457587],
    ['pass', 0.6163209922],
    ['best', 0.6302192714],
  ])('the %s strategy', (strategy, chance) => {
    expect(solve('football').win[strategy]).toBeCloseTo(chance, NINE_PLACES);
  });

  const cellAt = (...place) => solve('football').map.find(({ at }) => at.join() === place.join());

  test('a first run, then best play', () => {
    expect(cellAt(1, 25, 10).chances[0]).toBeCloseTo(0.5975221455, NINE_PLACES);
  });

  test.each([
    [1, 16, ['0.526984', '0.432222'], 'run'],
    [3, 18, ['0.388404', '0.417245'], 'pass'],
  ])('fourth and %i from the %i', (toGo, ballOn, chances, best) => {
    const cell = cellAt(4, ballOn, toGo);
    expect([cell.chances.map((chance) => chance.toFixed(6)), cell.best]).toEqual([chances, best]);
  });

  test("Bunco's scores", () => {
    const { mean, sd, distribution } = solve('bunco');
    expect(mean).toBeCloseTo(151 / 20, NINE_PLACES);
    expect(sd).toBeCloseTo(6.6746098513, NINE_PLACES);
    expect(distribution[0]).toBeCloseTo(0.0294011941, NINE_PLACES);
    expect(sum(distribution.slice(30))).toBeCloseTo(0.0186179829, NINE_PLACES);
    expect(1 - sum(distribution)).toBeLessThan(1e-12);
  });

  test('the chance of a Bunco, found by making it worth more than any other game', () => {
    const { distribution } = solve('bunco', { 'bunco-points': 100, 'mini-points': 1 });
    expect(sum(distribution.slice(100))).toBeCloseTo(0.0485734764, NINE_PLACES);
  });
});

// These walk every possible game, straight from the rules as written, and share no code with the solver.
describe('against brute force', () => {
  const mean = (values) => sum(values) / values.length;

  test.each([2, 5, 7])('a tiny drive from the %i', (start) => {
    const winFrom = (ball, line, down, choose) => {
      const after = (yards) => {
        if (ball - yards <= 0) return 1;
        if (ball - yards <= line) return winFrom(ball - yards, ball - yards - 3, 1, choose);
        return down === 2 ? 0 : winFrom(ball - yards, line, down + 1, choose);
      };
      return choose(mean([-1, 0, 1, 2].map(after)), 0.7 * after(0) + 0.3 * mean([2, 3, 4].map(after)));
    };
    const rules = {
      start,
      downs: 2,
      distance: 3,
      'run-min': -1,
      'run-max': 2,
      'pass-chance': 30,
      'pass-min': 2,
      'pass-max': 4,
    };
    const { win } = solve('football', rules);
    const strategies = { best: Math.max, run: (run) => run, pass: (_run, pass) => pass, coin: (...both) => mean(both) };
    for (const [name, choose] of Object.entries(strategies)) {
      expect(win[name]).toBeCloseTo(winFrom(start, start - 3, 1, choose), 12);
    }
  });

  test('two capped rounds of Bunco', () => {
    const expected = [];
    const walk = (round, points, total, chance) => {
      if (round > 2) return void (expected[total] = (expected[total] ?? 0) + chance);
      for (const [scored, ways] of [
        [0, 120],
        [1, 75],
        [2, 15],
        [3, 5],
        [9, 1],
      ]) {
        const ends = scored === 0 || points + scored >= 4;
        walk(round + Number(ends), ends ? 0 : points + scored, total + scored, (chance * ways) / 216);
      }
    };
    walk(1, 0, 0, 1);
    const { distribution } = solve('bunco', { rounds: 2, 'round-cap': 4, 'bunco-points': 9, 'mini-points': 3 });
    expect(distribution).toEqual(Array.from(expected, (chance = 0) => expect.closeTo(chance, 12)));
  });
});

describe('the coach', () => {
  const adviceOn = (...game) => tasks.advise(courseOf(play(...game)));

  test('gives both chances and one reason', () => {
    expect(adviceOn('football', 'ppp', { outcomes: '0,0,9' }).text).toBe(
      'Chance to win: run 52.7%, pass 43.2%. ' +
        'A run is better here: it reaches the line to gain 67% of the time, against 50% for a pass.',
    );
  });

  test('says so when nothing can help', () => {
    expect(adviceOn('football', 'rrr', { outcomes: '-3,-3,-3' }).text).toContain('The call makes no difference');
  });

  test('is told neither the seed nor the script', () => {
    const [one, other] = [
      { seed: 'one', outcomes: '6,8' },
      { seed: 'other', outcomes: '6,-3' },
    ].map((request) => courseOf(play('football', 'r', request)));
    expect(one).toEqual(other);
  });

  test('works from any point in a game of Bunco', () => {
    // 21 banked, and five of the six equal rounds to come.
    expect(adviceOn('bunco', 'rr', { outcomes: '111,234' }).text).toContain(
      `averages ${(21 + (5 * 7.55) / 6).toFixed(2)}`,
    );
  });

  test('has nothing to say about rap', () => {
    expect(() => adviceOn('rap')).toThrow('it has no odds to show');
  });
});

describe('the review', () => {
  test('splits any drive into calls and luck that add up to its result', () => {
    const check = (drive) => {
      const { steps } = tasks.review(courseOf(drive));
      const changes = steps.flatMap(({ before, called, after }) => [called - before, after - called]);
      expect(steps[0].before + sum(changes)).toBeCloseTo(drive.state.ending === 'won' ? 1 : 0, 12);
      for (const { before, called } of steps) expect(called).toBeLessThanOrEqual(before);
    };
    fc.assert(fc.property(anyFinishedGame(games[0]), check), { numRuns: 20 });
  });

  test('places a Bunco score among all games', () => {
    const sample = play('bunco', 'r'.repeat(11), { outcomes: BUNCO_SAMPLE });
    expect(tasks.review(courseOf(sample)).text).toMatch(/^30 points beats 98\.1% of games/);
  });
});
