/** Scona Rap Battle: the average, the two bonuses and the winner. The order of the show is in running-order.ts. */
import { sum } from '../../engine/lists';
import { testRhyme, type RhymeRule, type RhymeTest } from './rhyme';

export type Rules = {
  adultAge: number;
  ageBonus: number;
  rhymeBonus: number;
  rhymeBonusOn: 'sum' | 'average';
  rhyme: RhymeRule;
};

/** The first contestant or the second. */
export type Who = 0 | 1;
export type Pair<Item> = readonly [Item, Item];

export interface Contestant {
  name: string;
  age: number;
  lines: string[];
  scores: number[];
}

export const JUDGES = 3;
export const TOP_SCORE = 100;
export const BOTH: Pair<Who> = [0, 1];
export interface Tally {
  rhyme: RhymeTest;
  rhymeBonus: number;
  /** With the rhyme bonus in it. */
  average: number;
  ageBonus: number;
  final: number;
}

export interface Verdict {
  tallies: Pair<Tally>;
  /** Undefined for a tie. */
  winner?: Who;
}

export function isUnderAge({ age }: Contestant, rules: Rules): boolean {
  return age < rules.adultAge;
}

/**
 * Floating point can't hold thirds or hundredths, so it would miss real ties. Everything is added up in whole
 * hundredths of a point and divided once at the end: equal totals then give exactly equal finals.
 */
function tally(contestant: Contestant, rival: Contestant, rules: Rules): Tally {
  const rhyme = testRhyme(contestant.lines, rules.rhyme);
  const rhymeBonus = rhyme.rhymes ? rules.rhymeBonus : 0;
  const ageBonus = isUnderAge(contestant, rules) && !isUnderAge(rival, rules) ? rules.ageBonus : 0;

  const hundredths = (points: number) => Math.round(points * 100);
  // A bonus on the average is worth as much as that bonus from every judge.
  const onAverage = (points: number) => hundredths(points) * JUDGES;
  const forRhyme = rules.rhymeBonusOn === 'sum' ? hundredths(rhymeBonus) : onAverage(rhymeBonus);
  const total = sum(contestant.scores.map(hundredths)) + forRhyme;

  const average = total / onAverage(1);
  const final = (total + onAverage(ageBonus)) / onAverage(1);
  return { rhyme, rhymeBonus, average, ageBonus, final };
}

export function decide([first, second]: Pair<Contestant>, rules: Rules): Verdict {
  const tallies = [tally(first, second, rules), tally(second, first, rules)] as const;
  if (tallies[0].final === tallies[1].final) return { tallies };
  return { tallies, winner: tallies[0].final > tallies[1].final ? 0 : 1 };
}
