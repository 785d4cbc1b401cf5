/** One change to a correct program is one finding, under the right rule, or none where the handout is silent. */
import { describe, expect, test } from 'vitest';
import { BUNCO, changed, check, FOOTBALL, RAP } from './programs';

const CASES = [
  {
    game: 'football',
    source: FOOTBALL,
    faults: [
      ['25, 1, 10', '30, 1, 10', 'start', 'started 30 yards from'],
      ['randint(-3, 8)', 'randrange(-3, 8)', 'run-gain', 'can never be 8'],
      ['randint(3, 15)', 'randint(3, 16)', 'pass-gain', 'gained 16 yards'],
      ['100) <= 50', '100) <= 47', 'pass-chance', 'chance of a catch 47.0%'],
      ['to_go -= gain', 'to_go -= max(gain, 0)', 'moves', 'wrong on a loss'],
      ['down > 4', 'down >= 4', 'downs', 'as if there were 3 downs'],
      ['to_go <= 0', 'to_go < 0', 'first-down', 'line to gain had to be passed'],
      ['spot <= 0', 'spot < 0', 'touchdown', 'goal line had to be passed'],
      ['"Down", down, "and", to_go', '"To go:", to_go', 'status', "didn't show it"],
      ['print("You lose")', 'pass', 'result', 'loses the game'],
      ['    turtle.setx(250 - 10 * spot)\n', '', 'ball', 'nothing in the drawing moved'],
    ],
    fair: [
      ['down, to_go = 1, 10\n    if down', 'down, to_go = 1, min(10, spot)\n    if down'],
      ['print("Gain of", gain)', 'print("Gain of", min(gain, spot))'],
      ['random.randint(-3, 8)', 'random.randint(-3, 2) + random.randint(0, 6)'],
      ['import random, turtle', 'import random, turtle\nrandom.seed(1)'],
    ],
  },
  {
    game: 'bunco',
    source: BUNCO,
    faults: [
      ['randint(1, 6)', 'randrange(1, 6)', 'dice', 'never came up 6'],
      ['range(1, 7)', 'range(1, 6)', 'rounds', 'as if there were 5 rounds'],
      ['points == 0', 'points in (0, 21)', 'roll-again', 'a Bunco ended the round'],
      ['points = dice.count(target)', 'points = int(target in dice)', 'match-points', 'two matches were worth 1'],
      ['points = 5', 'points = 6', 'mini-bunco', 'were worth 6'],
      ['points = 21', 'points = 21 + 3', 'bunco', 'also earned the lesser awards'],
      ['total += points', 'total = points', 'total', 'started again with each roll'],
      ['"rolled", dice, ', '', 'report', "didn't show those three dice"],
    ],
    fair: [
      ['"rolled", dice', '"rolled", sorted(dice)'],
      ['points, "points. Total:"', '"a point." if points == 1 else f"{points} points.", "Total:"'],
      ['    while True:', '    while True:\n        input("Press Enter to roll")'],
    ],
  },
  {
    game: 'rap',
    source: RAP,
    faults: [
      ['float(input', 'int(input', 'questions', 'decimal point'],
      ['print(lines[who][1])', 'print(lines[0][1])', 'show', 'never printed'],
      ['sum(scores) / 3', 'sum(scores) // 3', 'average', 'dropped its fraction'],
      ['ages[who] < 18', 'ages[who] <= 18', 'age-bonus', 'got the bonus at 18'],
      ['averages[0] > averages[1]', 'averages[0] < averages[1]', 'winner', 'the lower score won'],
    ],
    fair: [
      ['for judge in (1, 2, 3)]', 'for judge in (1, 2)] + [__import__("random").randint(1, 100)]'],
      ['round(averages[-1], 2)', 'round(averages[-1])'],
      ['line {number}: ', 'type line {number} and press Enter: '],
      ['line {number}: ', 'spit it, hit Enter: '],
      ['"Age: "', '"Your age (press Enter): "'],
      ['Name of contestant {who}: ', 'Contestant {who}, who are you? Hit Enter to go on: '],
      ['{name}: ")) for', '{name}, then press Enter: ")) for'],
      ['print("Here is", names[who])', 'input("Press Enter to hear the lines")\n    print("Here is", names[who])'],
      [
        'names[0] if averages[0] > averages[1] else names[1], "wins"',
        '(names[1] if averages[0] > averages[1] else names[0]) + "\'s opponent wins"',
      ],
      [
        '[float(input(f"Judge {judge}, score for {name}: ")) for judge in (1, 2, 3)]',
        '[float(score) for score in input(f"Three scores for {name}: ").split()]',
      ],
    ],
  },
];

describe.each(CASES)('$game', ({ game, source, faults, fair }) => {
  test.each(faults)('%j changed to %j breaks %s alone', (from, to, rule, words) => {
    const report = check(game, changed(source, from, to));
    expect(report.broken).toEqual([rule]);
    expect(report.rule[rule]).toMatchObject({ why: expect.stringContaining(words), file: 'game.py' });
    expect(report.status).toBe(3);
  });

  test.each(fair)('%j changed to %j is fair', (from, to) => {
    expect(check(game, changed(source, from, to))).toMatchObject({ verdict: 'followed', status: 0 });
  });
});

test.each([
  [
    'football',
    changed(changed(FOOTBALL, 'down > 4', 'down > 3'), '25, 1', '35, 1').replaceAll('250', '350'),
    ['downs=3', 'start=35'],
  ],
  ['bunco', changed(BUNCO, 'points = 21', 'points = 30'), ['bunco-points=30']],
  ['rap', changed(RAP, '+= 10', '+= 5'), ['age-bonus=5']],
])("a %s program that keeps a teacher's own rules follows them", (game, source, rules) => {
  expect(check(game, source, ...rules.flatMap((rule) => ['--rule', rule])).verdict).toBe('followed');
});

test.each(['round(random.uniform(-3, 8), 1)', 'random.uniform(-3, 8)'])('gains of %s accuse nobody', (gain) => {
  const report = check('football', changed(FOOTBALL, 'random.randint(-3, 8)', gain));
  expect(report.verdict).toBe('unsure');
  expect(report.rule['run-gain'].why).toContain('fractions');
});

const WINNER = 'print(names[0] if averages[0] > averages[1] else names[1], "wins")';
const endingWith = (lines) =>
  changed(RAP, WINNER, `winner, loser = names if averages[0] > averages[1] else names[::-1]\n${lines}`);

test.each([
  '{winner} has defeated {loser} and wins a gift card.',
  '{winner} defeated {loser}!',
  '{winner} edges out {loser} to win the belt',
  '{loser} was defeated by {winner}',
])('%j names the winner', (ending) => {
  expect(check('rap', endingWith(`print(f"${ending}")`)).verdict).toBe('followed');
});

test.each([
  ['rap', endingWith('print(loser, "goes down. The belt goes to the other corner!")')],
  ['rap', endingWith('print(loser, "got beat by", winner)\nprint("A fan: rigged,", loser, "won")')],
  [
    'bunco',
    changed(BUNCO, 'points, "points. Total:"', '{1: "un punto", 2: "dos puntos"}.get(points, points), "Total:"'),
  ],
])('words that are hard to read accuse no %s program (%#)', (game, source) => {
  expect(check(game, source).broken).toEqual([]);
});
