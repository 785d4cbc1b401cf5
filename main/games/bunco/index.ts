import type { Game } from '../../engine/game';
import { sum } from '../../engine/lists';
import { splitScript } from '../../engine/setup';
import { rounded } from '../../engine/figures';
import { count } from '../../engine/words';
import { assignment } from './assignment';
import { houseRules } from './house-rules';
import { narration } from './narration';
import { ALL_ROLLS, rulebook, type Bunco } from './rules';
import { describe, scene, type BuncoScene } from './scene';

const IN_BRACKETS = /[[({]\s*(\d)[\s,]+(\d)[\s,]+(\d)\s*[\])}]/g;
const ON_A_LINE = /^[ \t]*(\d)[ \t,]+(\d)[ \t,]+(\d)[ \t,]*$/gm;

/** Takes `111,512`, a roll to a line, or a program's whole output, where the rolls are the dice in brackets. */
function splitRolls(text: string): string[] {
  const inBrackets = [...text.matchAll(IN_BRACKETS)].map(([, ...dice]) => dice.join(''));
  if (inBrackets.length > 0 && /\p{L}{4}/u.test(text)) return inBrackets;
  return splitScript(text.replace(IN_BRACKETS, ' $1$2$3 ').replace(ON_A_LINE, '$1$2$3'));
}

export const bunco: Game<Bunco, BuncoScene> = {
  id: 'bunco',
  title: 'Bunco',
  tagline: "Three dice, six rounds. Roll the round's number to score.",
  codeLetter: 'B',
  houseRules,
  rulebook,
  narration,
  scene,
  describe,
  assignment,
  autoAnswer: 'roll',

  scripting: {
    format: "each roll's three dice, as in 111,512 or [1, 1, 1], [5, 1, 2]",
    split: splitRolls,
    write: (dice) => dice.join(''),
    possible: () => ALL_ROLLS,
    cases: [{ name: "The handout's sample", outcomes: '111,512,152,636,224,134,124,123,123,333,151' }],
  },

  odds: {
    goal: 'score',
    calls: ['roll'],
    key: ({ round, roundPoints }, { roundCap }) => `${round} ${roundCap > 0 ? roundPoints : 0}`,
    reward: (event) => (event.type === 'roll' ? event.points : 0),
  },

  toJson(event) {
    if (event.type === 'end') return { type: 'end', total: event.total };
    const { round, roll, dice, points, total } = event;
    return { type: 'roll', round, roll, dice, points, total };
  },

  result: ({ total }) => ({ text: count(total, 'point'), value: total }),

  records: (scores) => [
    { label: 'Games', value: String(scores.length) },
    { label: 'Best score', value: String(scores.reduce((best, score) => Math.max(best, score))) },
    { label: 'Mean score', value: rounded(sum(scores) / scores.length) },
  ],
};
