import type { Assignment } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { count } from '../../engine/words';
import { narration } from './narration';
import type { Rap } from './running-order';
import { FIRST_SAMPLE } from './samples';

export const assignment: Assignment<Rap> = {
  rules: (rules) => narration.help(rules),

  checks: ({ ageBonus, adultAge }) => ({
    questions: 'It asks for both names, ages and raps and for the scores, and takes scores with decimals.',
    show: 'Each contestant is presented by name, with their own two lines.',
    average: 'Each average is right, to the decimals shown.',
    ...(ageBonus > 0 && {
      'age-bonus': `Only one under ${adultAge}, against one who isn't, gets ${count(ageBonus, 'more point')}.`,
    }),
    winner: 'The higher final score is named the winner.',
    ...(ageBonus > 0 && { 'bonus-explained': 'When the age bonus is given, a line says so.' }),
  }),

  sample: { seed: '000000', answerAt: (move) => itemAt([...FIRST_SAMPLE, '82', '88', '79.5', '90', '85', '91'], move) },
};
