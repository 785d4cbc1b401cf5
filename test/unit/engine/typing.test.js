import { expect, test } from 'vitest';
import { setUp } from '../../../main/engine/setup';
import { games } from '../../../main/games/registry';
import { play } from '../../support/games';

test.each([
  [
    'bunco',
    'Round: 1 Roll: 1\nBunco!\nRolled [1, 1, 1]\nScored 21 points on this roll. Total score is 111\nRolled [5, 1, 2]',
    ['111', '512'],
  ],
  ['bunco', '1 1 1\r\n5, 1, 2\n', ['111', '512']],
  ['bunco', '{1, 1, 1}\n{5, 1, 2}', ['111', '512']],
  ['bunco', '１１１，５１２', ['111', '512']],
  ['bunco', '111 [5, 1, 2]', ['111', '512']],
  ['football', '(-3, 0, 15)', ['-3', '0', '15']],
  ['football', '－３，٠، １５', ['-3', '0', '15']],
])('%s takes the outcomes %j', (game, outcomes, script) => {
  expect(setUp(games, { game, outcomes }).script).toEqual(script);
});

test('digits in any script, and letters at any width, mean the same', () => {
  expect(play('rap', ['Ada', '١٧', 'Bo', '१९']).answers).toEqual(['Ada', '17', 'Bo', '19']);
  expect([play('football', ['ｒ']).answers, play('bunco', ['ｒ']).answers]).toEqual([['run'], ['roll']]);
  expect(setUp(games, { game: 'ＦＳ－ＷＫ８ＲＫ５' }).seed).toBe('WK8RK5');
});
