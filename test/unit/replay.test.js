import { expect, test } from 'vitest';
import { playAgain, replayOf } from '../../main/check/running/replay';

test("a game is played again with its own luck and answers, up to a question that it didn't answer", async () => {
  const entries = [
    { kind: 'answer', text: 'r' },
    { kind: 'text', text: 'Gain of 4', place: 0 },
    { kind: 'answer', text: '' },
  ];
  const asksThreeTimes = { play: async (seed, respond) => [seed, respond(), respond(), respond()] };
  const played = await playAgain(asksThreeTimes, replayOf({ seed: 7, entries }));
  expect(played).toEqual([7, { text: 'r' }, { text: '' }, undefined]);
});
