import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PendingKeys } from '../../renderer/play/pending-keys';

const FOOTBALL = { r: { label: 'Run' }, p: { label: 'Pass' } };
const ROLL = { label: 'Roll', repeats: true };
const BUNCO = { r: ROLL, ' ': ROLL, a: { label: 'Auto-roll' } };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function typeOn(actions, text, gap) {
  const [pending, played] = [new PendingKeys(), []];
  for (const key of text) {
    pending.type(key, actions[key] && { ...actions[key], perform: () => played.push(actions[key].label) });
    vi.advanceTimersByTime(gap);
  }
  return { pending, played };
}

// Only a word's start is given, since StrayTyping silences what follows its first stray letter.
test.each([
  ['r', 100, 'Run', FOOTBALL],
  ['rrr', 100, 'Run Run Run', FOOTBALL],
  ['prprp', 100, 'Pass Run Pass Run Pass', FOOTBALL],
  ['pass', 250, 'Pass', FOOTBALL],
  ['run', 100, 'Run', FOOTBALL],
  ['pl', 250, '', FOOTBALL],
  ['pro', 250, '', FOOTBALL],
  ['prpo', 100, '', FOOTBALL],
  ['pau', 100, '', FOOTBALL],
  ['rul', 100, '', FOOTBALL],
  ['r u', 100, '', FOOTBALL],
  ['rt', 400, 'Run', FOOTBALL],
  ['are', 100, '', BUNCO],
  ['a ', 100, '', BUNCO],
  ['a', 100, 'Auto-roll', BUNCO],
])('"%s" at %i ms a key plays "%s"', (text, gap, expected, actions) => {
  const { played } = typeOn(actions, text, gap);
  vi.runAllTimers();
  expect(played.join(' ')).toBe(expected);
});

test('a roll never waits', () => {
  expect(typeOn(BUNCO, 'r r', 0).played).toEqual(['Roll', 'Roll', 'Roll']);
});

test('other input plays what was waiting, once', () => {
  const { pending, played } = typeOn(FOOTBALL, 'pr', 0);
  pending.play();
  expect(played).toEqual(['Pass', 'Run']);
  vi.runAllTimers();
  expect(played).toHaveLength(2);
});
