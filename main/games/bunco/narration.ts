import type { Narration } from '../../engine/game';
import { Refusal } from '../../engine/refusal';
import { count, line, type Line, plainWord } from '../../engine/words';
import type { Bunco, Roll, Rules } from './rules';

/** The handout's layout, line for line, because students compare their own output with it. */
function tellRoll({ round, roll, dice, award, points, total, roundEnd }: Roll, rules: Rules): Line[] {
  const lines = [line('status', `Round: ${round} Roll: ${roll}`)];
  if (award === 'bunco') lines.push(line('great', 'Bunco!'));
  if (award === 'miniBunco') lines.push(line('great', 'Mini-bunco!'));
  lines.push(
    line('plain', `Rolled [${dice.join(', ')}]`),
    line(points > 0 ? 'good' : 'plain', `Scored ${count(points, 'point')} on this roll. Total score is ${total}`),
  );
  if (roundEnd === 'failedToScore') lines.push(line('bad', `Failed to score. Round ${round} over.`));
  if (roundEnd === 'reachedCap') {
    lines.push(line('good', `Reached the cap of ${count(rules.roundCap, 'point')}. Round ${round} over.`));
  }
  return lines;
}

export function describeRules(rules: Rules): string[] {
  return [
    `Roll three dice through ${count(rules.rounds, 'round')}. The number of the round is the target.`,
    `Three targets is a Bunco, for ${count(rules.buncoPoints, 'point')}.`,
    `Three of another face is a mini-Bunco, for ${count(rules.miniPoints, 'point')}.`,
    'Otherwise each target scores 1 point.',
    'A roll that scores earns another, and one that scores nothing ends the round.',
    ...(rules.roundCap > 0 ? [`A round also ends once it has ${count(rules.roundCap, 'point')}.`] : []),
  ];
}

export const narration: Narration<Bunco> = {
  question: () => 'Roll? (Enter, or all)',

  read(text) {
    if (['', 'r', 'roll'].includes(plainWord(text))) return 'roll';
    throw new Refusal('Press Enter or type r to roll once, or type all to roll to the end.');
  },

  tell: (event, _state, rules) => (event.type === 'roll' ? tellRoll(event, rules) : [line('great', 'Game Over')]),

  timing: (event) => (event.type === 'roll' ? { motion: 700 } : {}),

  recap: ({ round, roll, total }) => [line('status', `Next is round ${round}, roll ${roll}. Total score is ${total}`)],

  help: (rules) => [...describeRules(rules), 'Enter or r rolls once, and all rolls to the end.'],
};
