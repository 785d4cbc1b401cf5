/** A roll, and a finding about it, in Bunco's words. */
import type { Disagreement } from '../../../check/judging/disagreements';
import { isText, type Entry } from '../../../check/running/records';
import { count } from '../../../engine/words';
import type { Award } from '../rules';
import { scriptTo, type Moment } from './replay';

const AWARDS: Record<Award, string> = {
  bunco: 'is a Bunco, worth',
  miniBunco: 'is a mini-Bunco, worth',
  matches: 'scores',
  nothing: 'scores',
};

/** `what` follows "In round 2, rolling 2, 2, 4 scores 2 points". */
export function disagreementAt<Rule extends string>(
  moment: Moment,
  rule: Rule,
  what: string,
  entry?: Entry,
): Disagreement<Rule> {
  const { roll, dice, points, game, number, entries } = moment;
  const lines = entries.filter(isText).filter(({ text }) => /\d/.test(text));
  return {
    rule,
    record: game.record,
    moves: number,
    what: `In round ${roll.round}, rolling ${dice.join(', ')} ${AWARDS[roll.award]} ${count(points, 'point')}${what}`,
    entry: entry ?? lines[0],
    script: scriptTo(moment),
  };
}
