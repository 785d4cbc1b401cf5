import { expect, test } from 'vitest';
import { ALL_ROLLS } from '../../../main/games/bunco/rules';
import { jsonOf, linesOf, play } from '../../support/games';
import { BUNCO_SAMPLE, BUNCO_SAMPLE_TOTALS } from '../../support/samples';

const roll = (outcomes, rules) => play('bunco', outcomes.split(',').fill('r'), { outcomes, rules });
const rollsOf = (...setup) => jsonOf(roll(...setup)).filter(({ type }) => type === 'roll');

test("the handout's sample gives the handout's totals", () => {
  expect(rollsOf(BUNCO_SAMPLE).map(({ total }) => total)).toEqual(BUNCO_SAMPLE_TOTALS);
  expect(jsonOf(roll(BUNCO_SAMPLE)).at(-1)).toEqual({ type: 'end', total: 30 });
});

test("the log keeps the handout's layout", () => {
  const told = linesOf(roll(BUNCO_SAMPLE)).filter((line) => !/^(>|Roll\?)/.test(line));
  expect(told.slice(2, 9)).toEqual([
    'Round: 1 Roll: 1',
    'Bunco!',
    'Rolled [1, 1, 1]',
    'Scored 21 points on this roll. Total score is 21',
    'Round: 1 Roll: 2',
    'Rolled [5, 1, 2]',
    'Scored 1 point on this roll. Total score is 22',
  ]);
  expect(told.slice(-9)).toEqual([
    'Round: 6 Roll: 1',
    'Mini-bunco!',
    'Rolled [3, 3, 3]',
    'Scored 5 points on this roll. Total score is 30',
    'Round: 6 Roll: 2',
    'Rolled [1, 5, 1]',
    'Scored 0 points on this roll. Total score is 30',
    'Failed to score. Round 6 over.',
    'Game Over',
  ]);
});

test.each([
  ['three targets is a Bunco, with nothing stacked on it', '111', 21],
  ['three of another face is a mini-Bunco', '444', 5],
  ['two targets', '141', 2],
  ['one target', '221', 1],
  ['a pair of another face', '223', 0],
])('%s', (_situation, dice, points) => {
  expect(rollsOf(dice)[0].points).toBe(points);
});

test('of the 216 rolls, 1 is a Bunco, 5 are minis, 15 score two, 75 one and 120 nothing', () => {
  const ways = {};
  for (const dice of ALL_ROLLS) {
    const [{ points }] = rollsOf(dice.join(''));
    ways[points] = (ways[points] ?? 0) + 1;
  }
  expect(ways).toEqual({ 21: 1, 5: 5, 2: 15, 1: 75, 0: 120 });
});

test('any scoring roll earns another, and a miss moves the target on', () => {
  const places = rollsOf('111,222,123,234,222').map(({ round, roll: number, points }) => [round, number, points]);
  expect(places).toEqual([
    [1, 1, 21],
    [1, 2, 5],
    [1, 3, 1],
    [1, 4, 0],
    [2, 1, 21],
  ]);
});

test.each(['', 'r', ' ROLL '])('%j rolls once', (typed) => {
  expect(play('bunco', [typed]).answers).toEqual(['roll']);
});

test('anything else is refused', () => {
  expect(() => play('bunco', ['p'])).toThrow('Press Enter or type r to roll once');
});

test.each(['[1, 1, 1], [5, 1, 2]', '111 512', '[[1,1,1],[5,1,2]]', '(1, 1, 1)\n(5, 1, 2)'])(
  'rolls can be pasted as %j',
  (outcomes) => {
    expect(play('bunco', [], { outcomes }).setup.script).toEqual(['111', '512']);
  },
);

test('house rules set the rounds and the awards', () => {
  const rules = { rounds: 1, 'bunco-points': 50, 'mini-points': 7 };
  expect(jsonOf(roll('111,222,234', rules)).at(-1)).toEqual({ type: 'end', total: 57 });
});

test('a capped round ends once it reaches the cap, keeps its points, and says why', () => {
  const capped = roll('123,111,222', { 'round-cap': 21, rounds: 2 });
  expect(jsonOf(capped).map(({ round, total }) => [round, total])).toEqual([
    [1, 1],
    [1, 22],
    [2, 43],
    [undefined, 43],
  ]);
  expect(linesOf(capped)).toContain('Reached the cap of 21 points. Round 1 over.');
  expect(linesOf(capped).join()).not.toContain('Failed to score');
});
