/** What it takes to answer this game's prompts. */
import { isFilledBlank } from '../../../check/reading/blanks';
import type { Habits } from '../../../check/reading/habits';
import { sum } from '../../../engine/lists';
import { JUDGES } from '../rules';
import { ASKS } from './words';

/** Two ages, and two scores each where the third is drawn. */
const FEWEST_NUMBERS = 6;

const HOW_MANY: [RegExp, string][] = [
  [/(how many|number of) judges/i, String(JUDGES)],
  [/(how many|number of) (contestants|rappers|players|people|lines)/i, '2'],
  [/(how many|number of) rounds/i, '1'],
];

export const HABITS: Habits = {
  blanks: (prompt) => ({
    words: ASKS.name.test(prompt) || ASKS.line.test(prompt),
    number: ASKS.age.test(prompt) || ASKS.score.test(prompt),
    together: JUDGES,
    saysTogether: ASKS.list.test(prompt),
  }),
  amountPlayed: (entries) =>
    sum(
      entries.filter(isFilledBlank).map(({ blank }) => (blank.separator ? JUDGES : Number(blank.takes === 'number'))),
    ),
  areWholeGames: (numbers) => Math.min(...numbers) >= FEWEST_NUMBERS,
  suggest: (question) => HOW_MANY.find(([pattern]) => pattern.test(question))?.[1],
};
