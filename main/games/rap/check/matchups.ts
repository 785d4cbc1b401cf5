/** The battles that matter. Each is here for a slip that the others would miss. */
import { itemAt } from '../../../engine/lists';
import { JUDGES, TOP_SCORE, type Pair, type Rules, type Who } from '../rules';
import { bothWays, mapPair, type Matchup, type Side } from './contestants';

/** Two wins for each side, with thirds left over. The losers at the high level outscore the winners at the low. */
const CLEAR_SUMS: Pair<number>[] = [
  [242, 196],
  [121, 170],
  [166, 119],
  [197, 244],
];
/** It divides by three, so a sum that is one more differs only in its average's fraction. */
const MIDDLE_SUM = 180;

const matchup = (ages: Pair<number>, sums: Pair<number>): Matchup =>
  mapPair(ages, (age, who) => ({ age, sum: sums[who] }));
const adultAges = ({ adultAge }: Rules): Pair<number> => [adultAge + 2, adultAge + 2];
const arePossible = (sides: Matchup) => sides.every(({ age }) => age > 0);

const withFirstScores = (rules: Rules, scores: Pair<Pair<number>>): Matchup =>
  mapPair(matchup(adultAges(rules), [230, 160]), (side, who) => ({ ...side, firstScores: scores[who] }));

export const clearWins = (rules: Rules) => CLEAR_SUMS.map((sums) => matchup(adultAges(rules), sums));

/** A clear win for this side, with one thing changed. */
export function clearWin(rules: Rules, winner: Who, change: Partial<Side> = {}): Matchup {
  const sums = CLEAR_SUMS[winner] ?? [0, 0];
  return mapPair(matchup(adultAges(rules), sums), (side, who) => (who === winner ? { ...side, ...change } : side));
}

/** The top and bottom of the scale, and judges who agree. The bottom is apart, since a program may turn it down. */
export function unusualScores(rules: Rules): Matchup[] {
  const top: Pair<number> = [TOP_SCORE, 74];
  const bottom: Pair<number> = [0, 83];
  return [...bothWays<Pair<number>>([top, [79, 79]]), [bottom, bottom] as const].map((both) =>
    withFirstScores(rules, both),
  );
}

/** Two typed scores whose sums leave each remainder by three, so that rounding can't hide a drawn third. */
export function everyRemainder(rules: Rules): Matchup[] {
  const typed: Pair<number>[] = [
    [83, 64],
    [47, 71],
    [38, 57],
  ];
  return typed.map((scores, turn) => withFirstScores(rules, [scores, itemAt(typed, turn - 1)]));
}

export const decimalScores = (rules: Rules) =>
  withFirstScores(rules, [
    [79.75, 66.75],
    [48.75, 63.75],
  ]);

/** The first of these ages is behind by this much of a sum. Each takes a turn at going first. */
function behindBy(gap: number, ages: Pair<number>): Matchup[] {
  const low = MIDDLE_SUM - JUDGES * Math.floor(gap / 2 / JUDGES);
  return bothWays(matchup(ages, [low, low + gap])).filter(arePossible);
}

export const adultsApartBy = (gap: number, rules: Rules) => behindBy(gap, adultAges(rules));

/** `step` is the smallest gap between two sums that the program can be expected to notice. */
export function bonusIsDue({ adultAge: adult, ageBonus }: Rules, step: number): Matchup[] {
  const bonus = JUDGES * ageBonus;
  return [
    ...behindBy(bonus - step, [adult - 1, adult]),
    ...behindBy(bonus + step, [adult - 1, adult]),
    ...behindBy(bonus - step, [adult - 9, adult + 7]),
  ];
}

/** The younger is just behind, so that any bonus would turn the result. */
export function noBonusIsDue({ adultAge: adult }: Rules, step: number): Matchup[] {
  const ages: Pair<number>[] = [
    [adult - 2, adult - 1],
    [adult, adult + 1],
    [adult - 7, adult - 2],
    [adult + 3, adult + 29],
    [adult - 1, adult - 1],
  ];
  return ages.flatMap((both) => behindBy(step, both));
}

/** Finals with three digits and with one, which compare wrongly as text. */
export function extremeFinals({ adultAge: adult }: Rules): Matchup[] {
  const even = (sides: Matchup) =>
    mapPair(sides, (side): Side => ({ ...side, firstScores: [side.sum / JUDGES, side.sum / JUDGES] }));
  const pairs = [matchup([adult - 1, adult], [288, 276]), matchup([adult, adult], [135, 24])];
  return pairs.map(even).flatMap(bothWays).filter(arePossible);
}
