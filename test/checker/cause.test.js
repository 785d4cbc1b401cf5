import { describe, expect, test } from 'vitest';
import { findCause, leadFromEnding } from '../../main/check/judging/cause';
import { withProgram } from '../accuracy/half-written/product';
import { BUNCO, changed, check, inJava } from './programs';

const JAVA_BUNCO = inJava(`int total = 0;
for (int target = 1; target <= 6; target++) {
  int points;
  do {
    int a = (int) (Math.random() * 6) + 1;
    int b = (int) (Math.random() * 6) + 1;
    int c = (int) (Math.random() * 6) + 1;
    points = (a == target ? 1 : 0) + (b == target ? 1 : 0) + (c == target ? 1 : 0);
    if (points == 3) points = 21;
    else if (a == b && b == c) points = 5;
    total += points;
    System.out.println("Round " + target + " rolled " + a + " " + b + " " + c + " for " + points + " points. Total: " + total);
  } while (points > 0);
}`);

describe('an edit that mends the slip names its line for sure', () => {
  test.each([
    ['a constant', 'points = 21', 'points = 20', 7],
    ['= for +=', 'total += points', 'total = points', 12],
    [
      'a reset inside its loop',
      'total = 0\nfor target in range(1, 7):\n',
      'for target in range(1, 7):\n    total = 0\n',
      3,
    ],
  ])('%s', (_, from, to, line) => {
    const { rule, broken } = check('bunco', changed(BUNCO, from, to));
    expect(rule[broken[0]].line).toBe(line);
    expect(rule[broken[0]].likely).toBeUndefined();
  });

  test('|| for && in Java', () => {
    const { rule, broken } = check('bunco', { 'Main.java': changed(JAVA_BUNCO, '&&', '||') });
    expect(rule[broken[0]].line).toBe(11);
    expect(rule[broken[0]].likely).toBeUndefined();
  });
});

test('a branch that is still empty is named by its test, as only likely', () => {
  const { likely } = check(
    'bunco',
    changed(BUNCO, 'points = 5', 'pass').replace('        dice =', '        points = 0; dice ='),
  ).rule['mini-bunco'];
  expect(likely[0]).toEqual({ file: 'game.py', line: 8 });
});

test.each([
  ['a loop whose variable is never changed', 'left = 3\nwhile left > 0:\n    shown = left\n    print(shown)\n', 2],
  ['a loop that spins without a word', 'n = 1\nwhile True:\n    n += 2\n    if n == 10:\n        break\n', 4],
  ['a sum that is never started', 'print("Hi")\nfor n in range(3):\n    print(n)\n    total += n\n', 2],
])('the ending of %s leads to the line', async (_, text, line) => {
  const cause = await withProgram([{ name: 'game.py', text }], async (program) => {
    const record = await program.play(1, () => undefined, { mostEntries: 500, mostMilliseconds: 20 });
    return findCause(program, { record, ...leadFromEnding(record) });
  });
  expect(cause.isSure).toBe(false);
  expect(cause.lines[0].line).toBe(line);
});
