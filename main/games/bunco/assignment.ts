import type { Assignment } from '../../engine/game';
import { count } from '../../engine/words';
import { describeRules } from './narration';
import type { Bunco } from './rules';

export const assignment: Assignment<Bunco> = {
  rules: describeRules,

  checks: ({ rounds, miniPoints, buncoPoints, roundCap }) => ({
    dice: 'Three fair dice are rolled anew each time.',
    rounds: `The game has ${count(rounds, 'round')}, in order.`,
    'roll-again': `A roll that scores earns another, and a blank one ends the round.${
      roundCap > 0 ? ` So does reaching the cap of ${count(roundCap, 'point')}.` : ''
    }`,
    'match-points': 'One or two dice on the target score 1 point each.',
    'mini-bunco': `Three of another face score ${count(miniPoints, 'point')}.`,
    bunco: `Three on the target score ${count(buncoPoints, 'point')}, and nothing more.`,
    total: 'The overall score is the sum of the points so far.',
    report: "Each roll's dice, its points and the overall score are shown.",
  }),

  sample: { seed: 'SMP00D', answerAt: () => 'roll' },
};
