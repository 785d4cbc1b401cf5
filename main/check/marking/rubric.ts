/** What each rule is worth, and the rows that a teacher has added. */
import type { Game } from '../../engine/game';
import { sum } from '../../engine/lists';
import { Refusal } from '../../engine/refusal';
import { plainForm, plainWord, quote, trimTyped } from '../../engine/words';
import { checkedRules, findRule } from '../rule-names';

export const RUBRIC_LIMITS = { rows: 60, points: 1000, nameLength: 100 };
const USUAL_TOTAL = 100;

export interface RubricRow {
  name: string;
  points: number;
  /** True for a row that the checker knows nothing of. */
  isOwn?: boolean;
}

export type Rubric = RubricRow[];

/** Points are kept to hundredths, as gradebooks keep them. */
export const rounded = (points: number) => Math.round(points * 100) / 100;

export const totalOf = (rubric: Rubric) => rounded(sum(rubric.map(({ points }) => points)));

/** The rules share what the teacher's own rows leave of the handout's total. Spare hundredths go to the first rules. */
export function evenRubric(game: Game, skipped: string[], own: Rubric = []): Rubric {
  const rules = checkedRules(game, skipped);
  const hundredths = Math.round(100 * Math.max((game.assignment?.points ?? USUAL_TOTAL) - totalOf(own), 0));
  const [each, spare] = [Math.floor(hundredths / rules.length), hundredths % rules.length];
  return [...rules.map((name, place) => ({ name, points: (each + Number(place < spare)) / 100 })), ...own];
}

/** A row for each rule that is checked, and then the teacher's own. A rule that `given` leaves out is worth nothing. */
export function rubricFor(game: Game, skipped: string[], given?: Rubric): Rubric {
  if (!given) return evenRubric(game, skipped);
  const rules = checkedRules(game, skipped);
  const pointsFor = (rule: string) => given.find(({ name, isOwn }) => !isOwn && name === rule)?.points ?? 0;
  return [...rules.map((name) => ({ name, points: pointsFor(name) })), ...given.filter(({ isOwn }) => isOwn)];
}

/** Takes a decimal comma too. A third decimal is refused, since 1,000 and 1.000 can each mean two things. */
export function readPoints(typed: string, most = RUBRIC_LIMITS.points): number {
  const number = plainWord(typed).replace(/\s*(points?|pts?\.?|marks?)$/, '');
  if (!/^\+?(\d+([.,]\d{0,2})?|[.,]\d\d?|\d([.,]\d+)?e[+-]\d+)$/.test(number))
    throw new Refusal(`${quote(typed)} is no number of points: give one from 0 to ${most}, with up to two decimals.`);
  const points = rounded(Number(number.replace(',', '.')));
  if (points > most) throw new Refusal(`${quote(typed)} is too many points: the most here is ${most}.`);
  return points;
}

/** A name that is a rule's gives that rule's row. */
export function rowFor(game: Game, typed: string, points: number): RubricRow {
  const rule = findRule(game, typed);
  if (rule) return { name: rule, points };
  const name = trimTyped(typed)
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ');
  if (name === '') throw new Refusal('A row needs a name.');
  if (name.length > RUBRIC_LIMITS.nameLength)
    throw new Refusal(`A row's name can have at most ${RUBRIC_LIMITS.nameLength} characters.`);
  return { name, points, isOwn: true };
}

export function withRow(rubric: Rubric, row: RubricRow): Rubric {
  const plain = ({ name }: RubricRow) => plainForm(name).toLowerCase();
  if (rubric.some((other) => plain(other) === plain(row)))
    throw new Refusal(`The rubric already has a row for ${quote(row.name)}.`);
  if (rubric.length >= RUBRIC_LIMITS.rows) throw new Refusal(`A rubric can have at most ${RUBRIC_LIMITS.rows} rows.`);
  return [...rubric, row];
}
