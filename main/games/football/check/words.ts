/** A play, and a finding about it, in football's words. */
import type { Disagreement } from '../../../check/judging/disagreements';
import { isText, type Entry } from '../../../check/running/records';
import { findLast } from '../../../engine/lists';
import { count } from '../../../engine/words';
import { yardsToGo, type Play, type Situation } from '../rules';
import { scriptTo, type Moment } from './replay';

export function describeSituation(situation: Situation): string {
  return `down ${situation.down} with ${yardsToGo(situation)} to go on the ${situation.ballOn}`;
}

/** As in "On down 2 with 4 to go on the 19, a run gained 4 yards." */
function describePlay({ call, yards, before }: Play): string {
  const gain = yards === 0 ? 'gained nothing' : `${yards > 0 ? 'gained' : 'lost'} ${count(Math.abs(yards), 'yard')}`;
  return `On ${describeSituation(before)}, a ${call} ${gain}.`;
}

/** With no line to point at, the last one with words in it is where the right one was due. */
export function disagreementAt<Rule extends string>(
  moment: Moment,
  rule: Rule,
  what: string,
  entry?: Entry,
): Disagreement<Rule> {
  return {
    rule,
    record: moment.drive.record,
    moves: moment.number,
    what: `${describePlay(moment.play)} ${what}`,
    entry: entry ?? findLast(moment.entries.filter(isText), ({ text, isOpen }) => !isOpen && /\p{L}/u.test(text)),
    script: scriptTo(moment),
  };
}
