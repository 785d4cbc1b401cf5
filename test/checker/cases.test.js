/** Half-written programs get true findings, in order, with the line to edit. */
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkClass, readLabels, rulesWith } from '../accuracy/labelled';
import { BUNCO, changed, check, FOOTBALL, RAP } from './programs';

const FOLDER = 'test/students/cases';

test.each(['bunco', 'football'])('every %s case agrees with its label', async (game) => {
  const reports = await checkClass(game, join(FOLDER, game));
  for (const { id, breaks, keeps, lines, doubts = [] } of readLabels(FOLDER).filter((label) => label.game === game)) {
    const report = reports.find(({ student }) => student === id);
    const broken = report.rules.filter(({ rule, verdict }) => verdict === 'broken' && rule !== 'field');
    const named = broken.filter(({ rule }) => breaks.includes(rule));
    if (keeps[0] === '*') expect.soft(report.verdict, id).toBe('followed');
    expect
      .soft(
        rulesWith('broken', report).filter((rule) => keeps.includes(rule)),
        id,
      )
      .toEqual([]);
    expect.soft(breaks.length > 0 ? named.length > 0 : broken.length === 0, id).toBe(true);
    expect.soft(rulesWith('unsure', report), id).toEqual(expect.arrayContaining(doubts));
    if (lines && breaks.length > 0)
      expect
        .soft(
          named.map(({ line }) => line).filter((line) => lines.includes(line)),
          id,
        )
        .not.toEqual([]);
  }
});

describe('a program that is far from finished', () => {
  test.each([
    ['bunco', ''],
    ['football', 'import turtle\nturtle.forward(100)\nprint("Welcome to overtime")\n'],
    ['rap', '# To do\n'],
  ])('passes no %s rule if it never plays', (game, source) => {
    const report = check(game, source);
    expect(report.rules.map(({ verdict }) => verdict)).toEqual(report.rules.map(() => 'unsure'));
    expect(report.rule.runs.why).toMatch(/never plays the game|empty/);
  });

  test.each([
    ['bunco', `# Football overtime: a touchdown in yards\n${FOOTBALL}`, 'football'],
    ['football', `# Bunco: roll the dice for a mini bunco each round\n${BUNCO}`, 'bunco'],
    ['bunco', RAP, 'rap'],
  ])('is unsure as %s if it is another assignment (%#)', (game, source, meant) => {
    const report = check(game, source);
    expect(report).toMatchObject({ verdict: 'unsure', broken: [] });
    expect(report.rule.runs.why).toContain(`the ${meant} assignment`);
  });

  test('has its slips in the order to mend them, and marks what waits', () => {
    const source = changed(changed(FOOTBALL, '    to_go -= gain\n', ''), 'randint(-3, 8)', 'randint(-3, 9)');
    const { broken, rule } = check('football', source);
    expect(broken).toEqual(['run-gain', 'moves']);
    expect([rule['run-gain'].order, rule.moves.order]).toEqual([1, 2]);
    expect(rule['first-down']).toMatchObject({ verdict: 'unsure', waitsOn: 'moves' });
  });

  test.each([
    ['        if points == 0:\n            break\n', '', ['ends', 'roll-again']],
    ['dice.count(target) == 3:', 'dice.count(target) == 3 or 4:', ['ends', 'bunco']],
    ['        total += points\n', '', ['total']],
    ['range(3)]', 'range(2)]', ['dice']],
    ['[random.randint(1, 6) for _ in range(3)]', '[random.randint(1, 6)] * 3', ['ends', 'dice']],
  ])('Bunco with %j as %j is blamed for %j alone', (from, to, rules) => {
    expect(check('bunco', changed(BUNCO, from, to)).broken).toEqual(rules);
  });

  test('is not blamed for the chance of a catch that it crashes on', () => {
    const source = changed(FOOTBALL, 'random.randint(3, 15) if', '"caught for " + random.randint(3, 15) if');
    const { broken, rule } = check('football', source);
    expect([broken, rule['pass-chance'].waitsOn]).toEqual([['runs'], 'runs']);
  });

  test('is blamed for an award that is not written yet, and not for the round that this ends', () => {
    const source = changed(
      changed(BUNCO, '        elif len(set(dice)) == 1:\n            points = 5\n', ''),
      '+= points',
      '=+ points',
    );
    const { broken, rule } = check('bunco', source);
    expect(broken.filter((name) => name !== 'total')).toEqual(['mini-bunco']);
    expect(rule.total.verdict).not.toBe('followed');
  });

  test('is shown the game with the wrong number in it', () => {
    const { why, example, line } = check('bunco', changed(BUNCO, 'points = 5', 'points = 7')).rule['mini-bunco'];
    expect(why).toContain('rolling 6, 6, 6 is a mini-Bunco, worth 5 points, but the program gave 7');
    expect(example.find(({ isWrong }) => isWrong).text).toContain('[6, 6, 6] for 7 points');
    expect(line).toBe(9);
  });
});

describe('fair ways to roll and to tell of it', () => {
  const ROLL = '        dice = [random.randint(1, 6) for _ in range(3)]\n';
  const TELL = '        print("Round", target, "rolled", dice, "for", points, "points. Total:", total)\n';
  test.each([
    ['a roll that is thrown away', ROLL, ROLL + ROLL],
    ['dice that are shaken for show', ROLL, `        for shake in range(4):\n    ${ROLL}            print(dice)\n`],
    ['other dice for show', ROLL, `        print("rattle", [random.randint(1, 6) for _ in range(3)])\n${ROLL}`],
    ['a die from a fraction', 'random.randint(1, 6)', 'int(random.random() * 6) + 1'],
    [
      'points in parts',
      TELL,
      '        print("Rolled", dice)\n        if points > 2: print("Worth", points)\n        for part in range(points if points < 3 else 0): print("+1")\n        print("Total:", total)\n',
    ],
  ])('%s', (_, from, to) => {
    expect(check('bunco', changed(BUNCO, from, to)).verdict).toBe('followed');
  });
});

describe("football's other rules", () => {
  test('result quotes both endings', () => {
    expect(check('football', FOOTBALL).rule.result.why).toBe('A win ends with "You win", and a loss with "You lose".');
  });

  test('endings that read the wrong way round are left to a person', () => {
    const swapped = FOOTBALL.replace(/You (win|lose)/g, (_, word) => (word === 'win' ? 'You lose' : 'You win'));
    expect(check('football', swapped)).toMatchObject({ broken: [], rule: { result: { verdict: 'unsure' } } });
  });

  test('a down 5 on screen gets a note', () => {
    const status = '    print("Down", down, "and", to_go, "on the", spot)\n';
    const source = changed(changed(FOOTBALL, status, ''), '    if down > 4:', `${status}    if down > 4:`);
    expect(check('football', source)).toMatchObject({
      verdict: 'followed',
      notes: [expect.stringContaining('down 5')],
    });
  });

  test('calls that are mixed up are one slip', () => {
    const { broken, rule } = check('football', changed(FOOTBALL, '== "r"', '== "p"'));
    expect([broken, rule['pass-gain'].waitsOn]).toEqual([['run-gain'], 'run-gain']);
  });

  test('no turtle breaks field, and ball waits on it', () => {
    const { broken, rule } = check('football', FOOTBALL.replace(/.*turtle\..*\n/g, ''));
    expect([broken, rule.ball.waitsOn]).toEqual([['field'], 'field']);
  });
});
