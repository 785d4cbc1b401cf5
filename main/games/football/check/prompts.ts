/** What it takes to answer this game's prompts. */
import type { Habits } from '../../../check/reading/habits';
import { isAnswer } from '../../../check/running/records';
import type { Rules } from '../rules';

export function habitsFor(rules: Rules): Habits {
  return {
    calls: [
      ['r', 'p'],
      ['R', 'P'],
      ['run', 'pass'],
    ],
    amountPlayed: (entries) => entries.filter((entry) => isAnswer(entry) && entry.call !== undefined).length,
    // A question after every play comes first after one call. One after the drive waits for several.
    areWholeGames: (calls) => Math.min(...calls) >= 2 || Math.max(...calls) > rules.downs,
  };
}
