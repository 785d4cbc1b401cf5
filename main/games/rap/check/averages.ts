/** The rule that each average is right, to the decimals shown. */
import { rounded } from '../../../engine/figures';
import { bestBy, itemAt, sum } from '../../../engine/lists';
import { BOTH, JUDGES, TOP_SCORE, type Rules, type Who } from '../rules';
import type { Battle, Setup } from './battles';
import { holdTo, type Fault, type Judging } from './confirm';
import { NAMES, rivalOf } from './contestants';
import { meanOf, numbersShown, showing, workedOut, type Shown } from './numbers';
import { namedIn } from './words';

const SLIPS: [string, (scores: number[]) => number][] = [
  [
    'plays as if the division dropped its fraction, as dividing whole numbers does',
    (scores) => Math.floor(sum(scores) / JUDGES),
  ],
  [
    'plays as if only the last score were divided by 3',
    (scores) => sum(scores.slice(0, -1)) + itemAt(scores, -1) / JUDGES,
  ],
  ['plays as if there were 2 judges', (scores) => sum(scores) / 2],
  ['plays as if the third score were left out', (scores) => sum(scores.slice(0, -1)) / JUDGES],
];

/**
 * It may be shown only after a bonus has joined it, and a wrongly given age bonus is another rule's business. The
 * handout lets the rhyme bonus join the sum or the average, or be left out.
 */
export function showsAverage(battle: Battle, who: Who, { ageBonus, rhymeBonus }: Rules): boolean {
  const forRhyme = battle.matchup[who].rhymes ? [0, rhymeBonus / JUDGES, rhymeBonus] : [0];
  return forRhyme.some((extra) =>
    [0, ageBonus].some((more) => showing(battle, meanOf(battle, who) + extra + more).length > 0),
  );
}

/** The number that was worked out for this contestant, if any was: one beside their name, or else the nearest. */
function shownInstead(battle: Battle, who: Who): Shown | undefined {
  const rivals = showing(battle, meanOf(battle, rivalOf(who))).map(({ value }) => value);
  const isTheirs = ({ line }: Shown) => namedIn(line.text).includes(who);
  const numbers = workedOut(battle, numbersShown(battle)).filter(
    (one) => one.value > JUDGES && one.value !== TOP_SCORE && (isTheirs(one) || !rivals.includes(one.value)),
  );
  return bestBy(numbers, (one) => 1000 * Number(isTheirs(one)) - Math.abs(one.value - meanOf(battle, who)));
}

/** A drawn score that the program keeps to itself can't be quoted. */
function describeScores(battle: Battle, who: Who, { drawn }: Setup): string {
  const { name, scores } = battle.contestants[who];
  return drawn?.[who].isShown === false
    ? `${name}'s scores are ${scores.slice(0, -1).join(', ')} and a drawn one. They should be averaged`
    : `${name}'s scores of ${scores.map(rounded).join(', ')} average ${rounded(meanOf(battle, who))}`;
}

function wrongAverage(battle: Battle, setup: Setup): Fault | undefined {
  const who = BOTH.find((one) => !showsAverage(battle, one, setup.rules));
  if (who === undefined) return undefined;
  const { scores } = battle.contestants[who];
  const slips = SLIPS.map(([slip, formula]) => ({
    slip,
    shown: workedOut(battle, showing(battle, formula(scores)))[0],
  }));
  const { slip, shown } = slips.find((one) => one.shown) ?? { shown: shownInstead(battle, who) };
  const rhymer = BOTH.find((one) => battle.matchup[one].rhymes);
  const when = rhymer === undefined ? '' : `When only ${NAMES[rhymer]}'s lines rhyme, `;
  const why = `${when}${describeScores(battle, who, setup)}, but the program ${shown ? `showed ${shown.digits}` : "didn't show it"}.`;
  // The rhyme bonus is an extra, which a student may have made their own.
  return { rule: 'average', why, entry: shown?.line, slip, isDoubtful: who === rhymer };
}

/** The lines with this contestant's average, if they name only the other. */
function underRivalsName(battle: Battle, who: Who): Shown | undefined {
  const [own = [], rivals = []] = [who, rivalOf(who)].map((one) => showing(battle, meanOf(battle, one)));
  if (own.some(({ line }) => namedIn(line.text).includes(who))) return undefined;
  return own.find(({ line }) => namedIn(line.text).length > 0 && !rivals.some((other) => other.line === line));
}

/** Nobody has a bonus in `plain`. Gives false if their averages are wrong, which would spoil any result. */
export async function judgeAverages(judging: Judging, plain: Battle[], rhyming: Battle[]): Promise<boolean> {
  const { setup, findings } = judging;
  if (!(await holdTo(judging, plain, (battle) => wrongAverage(battle, setup)))) return false;

  const misnamed = BOTH.find((who) => plain.every((battle) => underRivalsName(battle, who)));
  await holdTo(judging, plain, (battle) => {
    const shown = misnamed === undefined ? undefined : underRivalsName(battle, misnamed);
    if (misnamed === undefined || !shown) return wrongAverage(battle, setup);
    const why = `${describeScores(battle, misnamed, setup)}, but the program showed ${shown.digits} under the other name.`;
    return { rule: 'average', why, entry: shown.line };
  });
  await holdTo(judging, rhyming, (battle) => wrongAverage(battle, setup));
  findings.followed('average', `All ${2 * plain.length} averages were right, to the decimals shown.`);
  return true;
}
