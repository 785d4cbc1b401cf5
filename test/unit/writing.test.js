/** The Write screen's small pure parts. */
import { afterEach, describe, expect, test, vi } from 'vitest';
import { followLine } from '../../main/host/write/follow-line';
import { problemsIn, whatChanged } from '../../main/host/write/results';
import { Reel } from '../../main/host/write/running/reel';
import { Steps } from '../../main/host/write/running/steps';
import { Terminal } from '../../main/host/write/running/terminal';

test.each([
  ['an edit below', 'a b X c d', 'a b X e', 3],
  ['a line added above', 'a b X c', 'new a b X c', 4],
  ['edits above and below', 'a b X c', 'b X c d e', 2],
  ['an edit of the line itself', 'a b X c', 'a b Y c', 3],
  ['its deletion', 'a b X c', 'a b c', undefined],
])('a marked line is followed through %s', (_edit, before, after, line) => {
  expect(followLine(before.replaceAll(' ', '\n'), after.replaceAll(' ', '\n'), 3)).toBe(line);
});

describe('a report', () => {
  const reportOf = (verdicts, orders = {}) => ({
    rules: Object.entries(verdicts).map(([rule, verdict]) => ({ rule, verdict, order: orders[rule] })),
  });

  test('gives its broken rules in the order to mend them, and doubts only once none is left', () => {
    const verdicts = { runs: 'followed', start: 'unsure', moves: 'broken', downs: 'broken' };
    const names = (report) => problemsIn(report).map(({ rule }) => rule);
    expect(names(reportOf(verdicts, { moves: 2, downs: 1 }))).toEqual(['downs', 'moves']);
    expect(names(reportOf(verdicts))).toEqual(['moves', 'downs']);
    expect(names(reportOf({ runs: 'followed', start: 'unsure' }))).toEqual(['start']);
  });

  test('says what changed, and calls a rule mended only once it is followed', () => {
    const before = reportOf({ start: 'broken', moves: 'broken', downs: 'followed' });
    const now = reportOf({ start: 'followed', moves: 'unsure', downs: 'broken' });
    expect(whatChanged(before, now)).toBe("Mended: start. Newly broken: downs. Can't be judged now: moves.");
    expect(whatChanged(now, now)).toBe('No rule has changed since last time.');
  });
});

describe('the console', () => {
  function after(...prints) {
    const terminal = new Terminal();
    for (const text of prints) terminal.print(text);
    return terminal.lines.map(({ spans }) => spans);
  }
  const textAfter = (...prints) => after(...prints).map((spans) => spans.map(({ text }) => text).join(''));

  test.each([
    [['a\n\nb'], ['a', '', 'b']],
    [['a\r\nb'], ['a', 'b']],
    [['3\r', '2\r', 'Go\n'], ['Go']],
    [['old\n\x1b[H\x1b[2Jnew'], ['new']],
    [['ab\bc\x07\x1b]0;title\x07\td'], ['ac\td']],
  ])('shows %j as a terminal does', (prints, lines) => expect(textAfter(...prints)).toEqual(lines));

  test('keeps a colour from print to print, even one that is sent letter by letter', () => {
    expect(after(...'\x1b[1;31mA', '\n', 'B\x1b[38;5;208;48;2;1;2;3mC\x1b[mD')).toEqual([
      [{ text: 'A', isBold: true, colour: 'var(--terminal-colour-1)' }],
      [
        { text: 'B', isBold: true, colour: 'var(--terminal-colour-1)' },
        { text: 'C', isBold: true, colour: 'rgb(255 135 0)', background: 'rgb(1 2 3)' },
        { text: 'D' },
      ],
    ]);
  });

  test('holds the last 1,000 lines, of up to 2,000 characters', () => {
    const lines = textAfter('early\n', 'x\n'.repeat(5000), 'y'.repeat(9000));
    expect([lines.length, lines[0], lines.at(-1)]).toEqual([1000, 'x', `${'y'.repeat(2000)}…`]);
  });
});

describe('a move', () => {
  afterEach(() => vi.useRealTimers());
  const shape = { fill: 'red', outline: '', width: '1', text: '', anchor: '', size: '' };
  const ballAt = (x) => ({ ...shape, kind: 'polygon', points: [x, 0], turtle: 1 });
  const moments = [
    { kind: 'paint', paint: { shapes: { ball: ballAt(0) } } },
    {
      kind: 'paint',
      paint: {
        shapes: { ball: ballAt(100), trail: { ...shape, kind: 'line', points: [0, 0, 100, 0] } },
        milliseconds: 600,
      },
    },
    { kind: 'print', text: 'there' },
  ];

  function reelAt(motion) {
    vi.useFakeTimers();
    const reel = new Reel(() => ({ pause: 1, motion }), false, vi.fn());
    reel.add(moments);
    return reel;
  }
  const pointsIn = (reel) => [...reel.picture.layers.join().matchAll(/points="(.*?)"/g)].map(([, points]) => points);

  test("takes the turtle's own time, and what is printed waits for it", () => {
    const reel = reelAt(1);
    vi.advanceTimersByTime(300);
    expect([pointsIn(reel), reel.lines]).toEqual([['0,0 50,0', '50,0'], []]);
    vi.advanceTimersByTime(300);
    expect([pointsIn(reel), reel.lines.length, vi.getTimerCount()]).toEqual([['0,0 100,0', '100,0'], 1, 0]);
  });

  test('takes no time with animation off', () => expect(reelAt(0).lines).toHaveLength(1));
});

test('a step shows a variable as changed only if it is, even just after a call', () => {
  const line = (variables) => ({ kind: 'line', site: 'game.py:1', variables });
  const steps = new Steps([line({ spot: '25', down: '1' }), line({ yards: '3' }), line({ spot: '22', down: '1' })]);
  expect(steps.viewAt(3).variables.map(({ isChanged }) => isChanged)).toEqual([true, false]);
});
