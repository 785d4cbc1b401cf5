import { describe, expect, test } from 'vitest';
import { possibleYards } from '../../../main/games/football/rules';
import { jsonOf, linesOf, play } from '../../support/games';

const drive = (calls, outcomes, rules) => play('football', calls, { outcomes, rules });
const lastPlay = (...setup) => jsonOf(drive(...setup)).findLast(({ type }) => type === 'play');
const rulesOf = (rules) => drive('', '', rules).setup.rules;

describe('the drive', () => {
  test('opens on the 25, first and 10, with the status and the field', () => {
    expect(linesOf(drive('')).slice(2)).toEqual([
      'Down 1. 10 yards to go. Ball on the 25.',
      '40....35....30....(25)....20....|15....10....5....[END ZONE]',
      'Run or pass? (r/p)',
    ]);
  });

  test.each([
    ['a short gain uses a down', 'r', '6', { down: 2, toGo: 4, ballOn: 19 }],
    ['an incomplete pass uses a down and gains nothing', 'p', '0', { down: 2, toGo: 10, ballOn: 25 }],
    ['a loss adds to the distance, behind the 25', 'r', '-3', { down: 2, toGo: 13, ballOn: 28 }],
    ['one yard short is no first down', 'p', '9', { down: 2, toGo: 1, ballOn: 16 }],
    ['reaching the line to gain exactly is a first down', 'p', '10', { down: 1, toGo: 10, ballOn: 15 }],
    ['a first down has 10 to go from the new spot', 'p', '13', { down: 1, toGo: 10, ballOn: 12 }],
    ['a first down inside the 10 has only the yards to the goal', 'rr', '8,8', { down: 1, toGo: 9, ballOn: 9 }],
    ['a first down on fourth down keeps the drive alive', 'pppp', '0,0,0,10', { down: 1, toGo: 10, ballOn: 15 }],
    ['a loss at goal to go leaves the goal as the line', 'pr', '15,-3', { down: 2, toGo: 13, ballOn: 13 }],
  ])('%s', (_situation, calls, outcomes, after) => {
    expect(lastPlay(calls, outcomes)).toMatchObject(after);
  });

  test('reaching the goal line wins, even on fourth down', () => {
    const won = drive('ppppp', '15,0,0,0,10');
    expect(jsonOf(won).slice(-2)).toEqual([
      { type: 'play', call: 'pass', yards: 10, ballOn: 0 },
      { type: 'end', result: 'won' },
    ]);
    expect(linesOf(won).at(-1)).toBe('Touchdown! You won.');
  });

  test('a touchdown reports the yards drawn, though the goal line stopped the ball', () => {
    expect(lastPlay('pp', '15,15')).toEqual({ type: 'play', call: 'pass', yards: 15, ballOn: 0 });
  });

  test('a used fourth down loses, as far back as the 37, and there is no down 5', () => {
    const lost = drive('rrrr', '-3,-3,-3,-3');
    expect(jsonOf(lost).slice(-2)).toEqual([
      { type: 'play', call: 'run', yards: -3, ballOn: 37 },
      { type: 'end', result: 'lost' },
    ]);
    expect(linesOf(lost).join('\n')).not.toContain('Down 5');
  });

  test('one yard is "1 yard"', () => {
    expect(linesOf(drive('rr', '1,8'))).toEqual(
      expect.arrayContaining(['Run for 1 yard.', 'Down 3. 1 yard to go. Ball on the 16.']),
    );
  });
});

describe('chance', () => {
  test('a run is -3 to 8, both ends included, all equally likely', () => {
    const yards = [-3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8];
    expect(possibleYards('run', rulesOf())).toEqual(yards.map((outcome) => ({ outcome, weight: 1 })));
  });

  test('a pass is incomplete half the time, or else 3 to 15 with equal chances', () => {
    const [miss, ...catches] = possibleYards('pass', rulesOf());
    expect(catches.map(({ outcome }) => outcome)).toEqual([3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    expect(new Set(catches.map(({ weight }) => weight)).size).toBe(1);
    expect(miss).toEqual({ outcome: 0, weight: 13 * catches[0].weight });
  });

  test('a pass-chance of 0 or 100 leaves out what cannot happen', () => {
    const outcomes = (chance) => possibleYards('pass', rulesOf({ 'pass-chance': chance })).map((way) => way.outcome);
    expect(outcomes(0)).toEqual([0]);
    expect(outcomes(100)).not.toContain(0);
  });
});

describe('calls', () => {
  test.each([
    ['r', 'run'],
    ['  RUN ', 'run'],
    ['P', 'pass'],
    ['Pass\t', 'pass'],
  ])('%j is a %s', (typed, call) => {
    expect(drive([typed]).answers).toEqual([call]);
  });

  test.each(['', 'ru', 'kick', 'r p'])('%j is refused', (typed) => {
    expect(() => drive([typed])).toThrow('Type r to run or p to pass.');
  });
});

describe('house rules', () => {
  test('no loss goes back past the 99', () => {
    expect(lastPlay('r', '-3', { start: 98 })).toMatchObject({ yards: -3, ballOn: 99, toGo: 11 });
  });

  test('the number of downs and the distance are obeyed', () => {
    expect(jsonOf(drive('r', '4', { downs: 1 })).at(-1)).toEqual({ type: 'end', result: 'lost' });
    expect(lastPlay('r', '4', { downs: 1, distance: 4 })).toMatchObject({ down: 1, toGo: 4, ballOn: 21 });
  });

  test('the text field shows the ball and fits 80 columns, from the 1 to the 99', () => {
    for (let start = 1; start <= 99; start++) {
      const field = linesOf(drive('', '', { start })).at(-2);
      expect(field).toContain(`(${start})`);
      expect(field.length).toBeLessThan(80);
    }
  });
});
