import { expect, test } from 'vitest';
import { explore } from '../../../main/engine/odds/graph';
import { winChances } from '../../../main/engine/odds/win-chances';
import { Playthrough } from '../../../main/engine/playthrough';
import { setUp } from '../../../main/engine/setup';
import { guessTheNumber, pig } from '../../support/fixture-games';

test('a draw before the first question is made, and is the first of a script', () => {
  const start = new Playthrough(setUp([guessTheNumber], { game: 'guess', outcomes: '7' }));
  expect(start.outcomes).toEqual(['7']);
  expect(start.playAll(['3', '7']).state).toMatchObject({ isWon: true, guesses: 2 });
});

test('the solver follows a draw before the first question', () => {
  expect(winChances(explore(guessTheNumber, { top: 8 }), 'best').from(0)).toBeCloseTo(1 / 8, 12);
});

test('the solver follows a move that draws nothing, and one that draws twice', () => {
  // From a pot of 2 to 6, reaching 7 takes any face but a one, and from 2, 3 or 4 perhaps a further roll.
  const from = (pot) => (pot >= 7 ? 1 : [2, 3, 4, 5, 6].reduce((chance, face) => chance + from(pot + face) / 6, 0));
  expect(winChances(explore(pig, { goal: 7, turns: 1 }), 'best').from(0)).toBeCloseTo(from(0), 12);
});
