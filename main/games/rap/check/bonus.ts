/** The rule that only one under age, against an adult, gets the bonus. */
import { BOTH, JUDGES, type Rules, type Who } from '../rules';
import type { Announcement } from './announcement';
import { playAll, type Battle } from './battles';
import { holdTo, type Fault, type Judging } from './confirm';
import { NAMES, rivalOf } from './contestants';
import { adultsApartBy } from './matchups';
import { meanOf, numbersIn, showing, standsFor, workedOut, type Shown } from './numbers';
import { wrongResult } from './winner';
import { namedIn, SAYS, wordingOf } from './words';

export const dueTo = ({ verdict }: Battle) => BOTH.find((who) => verdict.tallies[who].ageBonus > 0);

const agesIn = ({ contestants }: Battle) => contestants.map(({ age }) => age).join(' against ');

/** This contestant's average with the bonus on it, if that is printed. */
function finalShown(battle: Battle, who: Who, { ageBonus }: Rules): Shown | undefined {
  const finals = workedOut(battle, showing(battle, meanOf(battle, who) + ageBonus));
  return finals.find((one) => BOTH.every((side) => !standsFor(one, meanOf(battle, side))));
}

/** A bonus for both changes no result, and may show only in the lines that come with a bonus that is due. */
function announcedForBoth(battle: Battle, due: Battle[], announcement: Announcement, rules: Rules) {
  const usual = due.flatMap((one) => announcement.newLines(one).map(wordingOf));
  const lines = announcement.newLines(battle);
  const awards = lines.filter(
    (line) => numbersIn(line).some(({ value }) => value === rules.ageBonus) && !SAYS.loss.test(line.text),
  );
  // Any other line might be taking it back.
  const saysNoMore = lines.every((line) => usual.includes(wordingOf(line)));
  const isForBoth = BOTH.every((who) => awards.some(({ text }) => namedIn(text).join() === String(who)));
  return saysNoMore && isForBoth ? awards[0] : undefined;
}

/** A bonus that shows, where none is due. */
export function bonusNotDue(
  battle: Battle,
  due: Battle[],
  announcement: Announcement,
  rules: Rules,
): Fault | undefined {
  const only = `It is only for one under ${rules.adultAge} against one who isn't.`;
  for (const who of BOTH) {
    const shown = who === dueTo(battle) ? undefined : finalShown(battle, who, rules);
    if (!shown) continue;
    const [age, rivals] = [battle.contestants[who].age, battle.contestants[rivalOf(who)].age];
    const why = `At ${age} against ${rivals}, ${NAMES[who]} gets no bonus, but the program made their score ${shown.digits}. ${only}`;
    return { rule: 'age-bonus', why, entry: shown.line };
  }
  const entry = dueTo(battle) === undefined ? announcedForBoth(battle, due, announcement, rules) : undefined;
  const why = `At ${agesIn(battle)}, nobody gets a bonus, but the program gave it to both. ${only}`;
  return entry && { rule: 'age-bonus', why, entry };
}

/** For a program that gets close battles between adults right, so that only the ages can be to blame. */
export function wrongResultByAge(battle: Battle, announcement: Announcement, rules: Rules): Fault | undefined {
  const fault = wrongResult(battle, announcement);
  if (!fault || fault.isDoubtful) return fault;
  const [due, named] = [dueTo(battle), announcement.read(battle)?.who];
  const isLost = due !== undefined && due === battle.verdict.winner;
  // With the right final on show, the bonus was given, and it is the comparison that is wrong.
  if (due !== undefined && finalShown(battle, due, rules))
    return { ...fault, slip: isLost ? 'plays as if the scores were compared before the bonus' : undefined };
  const gets = due === undefined && named !== undefined && named !== 'tie' ? NAMES[named] : undefined;
  const slip = gets ? `plays as if ${gets} got the bonus at ${agesIn(battle)}` : undefined;
  return {
    ...fault,
    rule: 'age-bonus',
    slip: isLost ? `plays as if ${NAMES[due]} didn't get the whole bonus at ${agesIn(battle)}` : slip,
  };
}

/**
 * Holds close battles between adults to the rules. A wrong result there is a wrong comparison, unless it turns right
 * exactly where the gap passes the bonus. Gives false if the comparison can't be relied on.
 */
export async function judgeCloseWins(
  judging: Judging,
  close: Battle[],
  step: number,
  announcement: Announcement,
): Promise<boolean> {
  const { setup } = judging;
  const { rules } = setup;
  const test = (battle: Battle) => wrongResult(battle, announcement);
  const isWrongAt = async (gap: number) => (await playAll(setup, adultsApartBy(gap, rules))).some(test);
  const bonus = JUDGES * rules.ageBonus;
  const isBonus =
    close.some(test) && bonus > step && (await isWrongAt(bonus - step)) && !(await isWrongAt(bonus + step));
  return holdTo(judging, close, isBonus ? (battle) => wrongResultByAge(battle, announcement, rules) : test);
}
