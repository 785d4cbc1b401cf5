import { expect, test } from 'vitest';
import { StrayTyping } from '../../renderer/play/stray-typing';

/** The keys that would play in Football, with this many milliseconds between one key and the next. */
function playedBy(text, gap) {
  const typing = new StrayTyping();
  return [...text]
    .filter((key, place) => !typing.follow(key, place * gap, !'rp'.includes(key)) && 'rp'.includes(key))
    .join('');
}

test.each([
  ['help', 150, ''],
  ['help', 900, ''],
  ['help', 1900, ''],
  ['3rd', 150, ''],
  ['rprp', 100, 'rprp'],
  ['tr', 800, 'r'],
  ['ttr', 800, 'r'],
  ['hirrr', 800, 'r'],
  ['approve', 150, ''],
  ['i approve', 150, ''],
  ['asdfrprp', 100, ''],
  ['xrrrrr', 150, 'rr'],
  ['nppnppnpp', 550, 'ppp'],
])('%s at %i ms a key plays "%s"', (text, gap, played) => {
  expect(playedBy(text, gap)).toBe(played);
});
