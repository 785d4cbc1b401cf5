/** What it takes to answer this game's prompts. */
import type { Habits } from '../../../check/reading/habits';
import { isDraw } from '../../../check/running/records';
import { distinct } from '../../../engine/lists';
import type { Rules } from '../rules';

const DICE = 3;
const ROUNDS_OF_A_WHOLE_GAME = 4;

export function habitsFor(rules: Rules): Habits {
  return {
    amountPlayed: (entries) => entries.filter(isDraw).length,
    // Amounts differ by whole rolls, which shows how many rolls the least of them is.
    areWholeGames(amounts) {
      const [least = 0, ...more] = distinct(amounts).sort((one, other) => one - other);
      const step = Math.min(
        ...more.map((amount, index) => amount - (more[index - 1] ?? least)),
        more.length > 0 ? Infinity : DICE,
      );
      return least >= rules.rounds && least / step >= Math.min(rules.rounds, ROUNDS_OF_A_WHOLE_GAME);
    },
    suggest(question) {
      if (/how many rounds|number of rounds/i.test(question)) return String(rules.rounds);
      return /how many (games|players)|number of (games|players)/i.test(question) ? '1' : undefined;
    },
  };
}
