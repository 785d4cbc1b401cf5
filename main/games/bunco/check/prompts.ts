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
    // A roll may take any number of draws, so the smallest gap between two games is taken for one roll.
    // Games of 18, 21 and 27 draws have 3 to a roll, and the shortest had 6 rolls: enough for a whole game.
    areWholeGames(amounts) {
      const [least = 0, ...more] = distinct(amounts).sort((one, other) => one - other);
      const step = Math.min(
        ...more.map((amount, index) => amount - (more[index - 1] ?? least)),
        more.length > 0 ? Infinity : DICE,
      );
      return least >= rules.rounds && least / step >= Math.min(rules.rounds, ROUNDS_OF_A_WHOLE_GAME);
    },
    suggest: (question) => (/how many rounds|number of rounds/i.test(question) ? String(rules.rounds) : undefined),
  };
}
