/** Judges the winner and the age bonus together, since each shows through the other. */
import { JUDGES } from '../rules';
import { Announcement } from './announcement';
import { offTheRecord, playAll, type Battle } from './battles';
import { bonusNotDue, judgeCloseWins, wrongResultByAge } from './bonus';
import { holdTo, type Judging } from './confirm';
import { judgeExplanation } from './explanation';
import { adultsApartBy, extremeFinals } from './matchups';
import { meanOf, showing } from './numbers';
import { judgeClearWins, wrongResult } from './winner';

export const RESULT_RULES = ['age-bonus', 'winner', 'bonus-explained'] as const;

interface Played {
  /** Between adults, and won by a long way. */
  clear: Battle[];
  /** At and around the adult age, and close enough for a bonus to turn the result. */
  due: Battle[];
  notDue: Battle[];
}

/** The smallest gap between two sums that it can be expected to notice. With whole averages, that is a whole point. */
export function stepFor(clear: Battle[]): number {
  const showsDecimals = clear.some((one) => showing(one, meanOf(one, 0)).some(({ value }) => !Number.isInteger(value)));
  const areScoresWhole = clear.every(({ contestants }) =>
    contestants.every(({ scores }) => scores.every(Number.isInteger)),
  );
  return showsDecimals && areScoresWhole ? 1 : JUDGES;
}

/** For a program whose averages are right. */
export async function judgeResults(judging: Judging, { clear, due, notDue }: Played): Promise<void> {
  const { setup, findings } = judging;
  const { rules } = setup;
  const [step, aged] = [stepFor(clear), [...due, ...notDue]];
  const close = await playAll(setup, adultsApartBy(step, rules));
  // Any handling of a tie is fair, even a crash, so this battle is only for learning its words.
  const tied = await playAll(offTheRecord(setup), adultsApartBy(0, rules).slice(0, 1));
  const announcement = new Announcement(clear, close, tied);
  const shows = (battle: Battle) => bonusNotDue(battle, due, announcement, rules);
  const byAge = (battle: Battle) => wrongResultByAge(battle, announcement, rules);
  const byScore = (battle: Battle) => wrongResult(battle, announcement);

  const showsNoneUndue = await holdTo(
    judging,
    [...clear, ...aged],
    shows,
    (battle) => shows(battle) ?? byScore(battle),
  );
  const isReadable = await judgeClearWins(judging, clear, announcement);
  // After one slip in the bonus, a wrong result may only be more of the same.
  const comparesWell = isReadable && showsNoneUndue && (await judgeCloseWins(judging, close, step, announcement));
  const isBonusRight = comparesWell && (await holdTo(judging, [...aged, ...close], byAge));

  if (isBonusRight) {
    const extreme = await playAll(setup, extremeFinals(rules));
    await holdTo(judging, [...extreme, ...clear], byScore);
    const [judged, others] = [[clear, close, aged, extreme].flat().length, [clear, close, notDue].flat().length];
    findings.followed('winner', `The higher final score was named the winner in ${judged} battles.`);
    const why = `${rules.ageBonus} points went to the younger in all ${due.length} battles that called for it, and in none of ${others} others.`;
    findings.followedIn(rules.ageBonus === 0 ? notDue.length : due.length, 'age-bonus', why, 'A contestant under age');
  }
  if (rules.ageBonus === 0) findings.followed('bonus-explained', 'These house rules have no age bonus to explain.');
  else await judgeExplanation(judging, clear, isBonusRight);

  const blocker = findings.get('age-bonus') ? 'age-bonus' : 'winner';
  if (!isBonusRight) for (const rule of RESULT_RULES) findings.waits(rule, blocker);
}
