import type { Assignment } from '../../engine/game';
import { count } from '../../engine/words';
import { narration } from './narration';
import type { Football } from './rules';

export const assignment: Assignment<Football> = {
  points: 38,
  rules: (rules) => [...narration.help(rules), 'An incomplete pass gains nothing, and still uses up the down.'],

  checks: ({ start, downs, distance, runMin, runMax, passChance, passMin, passMax }) => ({
    start: `The drive starts on the ${start}, on first down with ${Math.min(start, distance)} to go.`,
    'run-gain': `Runs gain ${runMin} to ${runMax} yards: both ends come up, and nothing beyond them.`,
    'pass-gain': `Catches gain ${passMin} to ${passMax} yards: both ends come up, and nothing beyond them.`,
    'pass-chance': `${passChance}% of passes are caught.`,
    moves: 'The spot and the distance follow each gain or loss.',
    downs: `Downs count up, and falling short on down ${downs} loses.`,
    'first-down': `Gaining ${count(distance, 'yard')} or more starts the downs and the distance again.`,
    touchdown: 'Reaching the goal line wins, on any down.',
    status: 'The down and the yards to go are shown after each play.',
    result: 'A win and a loss are each announced.',
    field: 'A field is drawn with the turtle.',
    ball: 'Something in the drawing follows the spot of the ball.',
  }),

  sample: { seed: 'SMP00R', answerAt: (move) => (move % 2 === 0 ? 'r' : 'p') },
};
