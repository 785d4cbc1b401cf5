import { describe, expect, test } from 'vitest';
import { interpret } from '../../../main/engine/commands';
import { writeCode } from '../../../main/engine/game-code';
import { listRules, splitRules } from '../../../main/engine/house-rules';
import { SYMBOLS } from '../../../main/engine/luck';
import { setUp } from '../../../main/engine/setup';
import { games } from '../../../main/games/registry';
import { linesOf, play } from '../../support/games';

describe('house rules', () => {
  test('have these names, defaults and ranges, which scripts rely on', () => {
    const summary = (rule) => `${rule.name}=${rule.default} ${rule.choices?.join('|') ?? `${rule.min}..${rule.max}`}`;
    expect(games.map(({ houseRules }) => listRules(houseRules).map(summary).join(', '))).toEqual([
      'start=25 1..99, downs=4 1..6, distance=10 1..30, run-min=-3 -10..40, run-max=8 -10..40, ' +
        'pass-chance=50 0..100, pass-min=3 1..40, pass-max=15 1..40',
      'rounds=6 1..6, bunco-points=21 1..100, mini-points=5 1..100, round-cap=0 0..100',
      'adult-age=18 1..120, age-bonus=10 0..100, rhyme-bonus=10 0..100, rhyme-bonus-on=sum sum|average, ' +
        'rhyme=exact exact|letters',
    ]);
  });

  const withRules = (game, ...pairs) => setUp(games, { game, rules: splitRules(pairs) }).rules;

  test('ranges are checked after all rules are read', () => {
    expect(withRules('football', 'run-min=20', 'run-max=30')).toMatchObject({ runMin: 20, runMax: 30 });
  });

  test.each([
    ['football', 'run-min=9', "run-min (9) can't be above run-max (8)."],
    ['football', 'start=100', 'start must be a whole number from 1 to 99, not "100".'],
    ['football', 'start=2.5', 'start must be a whole number'],
    ['football', 'start=', 'start must be a whole number'],
    ['football', 'rounds=3', 'This game has no rule called "rounds"'],
    ['football', '__proto__=1', 'This game has no rule called "__proto__"'],
    ['football', 'start', 'A rule is written NAME=VALUE'],
    ['rap', 'rhyme=loose', 'rhyme must be exact or letters, not "loose".'],
  ])('%s refuses %s', (game, pair, sentence) => {
    expect(() => withRules(game, pair)).toThrow(sentence);
  });
});

describe('game codes', () => {
  const codeOf = (game, rules) => writeCode(setUp(games, { game, seed: 'Period 3', rules }));
  const everyRuleChanged = ({ houseRules }) =>
    Object.fromEntries(
      listRules(houseRules).map((rule) => [
        rule.name,
        rule.choices?.[1] ?? rule.default + 1 - 2 * (rule.default === rule.max),
      ]),
    );

  test('are pinned', () => {
    expect(games.flatMap((game) => [codeOf(game.id), codeOf(game.id, everyRuleChanged(game))])).toMatchInlineSnapshot(`
      [
        "FS-WK8RK5",
        "FX-WK8RK5-S26D5G11QN2R9C51M4P16",
        "BP-WK8RK5",
        "BM-WK8RK5-R5B22M6C1",
        "R1-WK8RK5",
        "RZ-WK8RK5-D19G11B11S1R1",
      ]
    `);
  });

  test('survive letter case, spaces, other dashes and look-alike letters', () => {
    const setup = setUp(games, { game: 'football', seed: 'B01C01', rules: { start: 10 } });
    const copied = writeCode(setup).toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l').replaceAll('-', ' – ');
    expect(setUp(games, { game: copied })).toEqual(setup);
  });

  test('never start the wrong game after one wrong symbol in the seed', () => {
    const code = codeOf('bunco');
    for (let place = 3; place < code.length; place++) {
      for (const symbol of SYMBOLS.replace(code[place], '')) {
        const game = code.slice(0, place) + symbol + code.slice(place + 1);
        expect(() => setUp(games, { game })).toThrow('has a typing mistake');
      }
    }
  });

  test('are overridden by a seed or rule given beside them', () => {
    const game = codeOf('football', { start: 50, downs: 3 });
    const { seed, rules } = setUp(games, { game, seed: 'BBBBBB', rules: { start: 60 } });
    expect({ seed, ...rules }).toMatchObject({ seed: 'BBBBBB', start: 60, downs: 3 });
  });
});

describe('scripts', () => {
  test.each([
    ['football', '16'],
    ['football', '3,x'],
    ['bunco', '117'],
    ['bunco', '11'],
  ])('%s refuses %s at the start', (game, outcomes) => {
    expect(() => play(game, [], { outcomes })).toThrow(/^No move in this game/);
  });

  test("a call that can't give the next outcome is explained", () => {
    expect(() => play('football', 'p', { outcomes: '2' })).toThrow(
      "The next scripted outcome is 2, which a pass can't give.",
    );
  });

  test('the player is told once when the script runs out, or of what it has left', () => {
    const ranOut = linesOf(play('bunco', 'rrr', { outcomes: '111' })).filter((line) => line.includes('run out'));
    expect(ranOut).toHaveLength(1);
    expect(linesOf(play('football', 'pp', { outcomes: '15,15,3,4' })).at(-1)).toBe(
      'The script has 2 outcomes left over: 3, 4.',
    );
  });

  test("football's teaching cases show what they promise, whatever is called", () => {
    const [touchdown, goalToGo] = games[0].scripting.cases;
    for (const call of 'rp') {
      expect(play('football', call.repeat(6), touchdown).state).toMatchObject({
        ending: 'won',
        situation: { down: 4 },
      });
      expect(play('football', call.repeat(2), goalToGo).state.situation).toEqual({ down: 1, ballOn: 9, lineToGain: 0 });
    }
  });
});

describe('typed lines', () => {
  const [football, bunco, rap] = games;

  test.each([
    ['/UNDO ', rap, { kind: 'undo' }],
    ['//help', rap, { kind: 'answer', text: '/help' }],
    ['quit', rap, { kind: 'answer', text: 'quit' }],
    ['q', football, { kind: 'quit' }],
    ['help', bunco, { kind: 'help' }],
    ['All', bunco, { kind: 'auto' }],
    ['all', football, { kind: 'answer', text: 'all' }],
  ])('%j', (typed, game, intent) => {
    expect(interpret(game, typed)).toEqual(intent);
  });

  test.each(['/dance', '/constructor'])('%s is no command', (typed) => {
    expect(() => interpret(rap, typed)).toThrow('There is no command');
  });
});
