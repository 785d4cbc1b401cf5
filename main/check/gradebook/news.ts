/** What a teacher has to know of a filled gradebook, in the same words for the command and the window. */
import { count, printable } from '../../engine/words';
import type { Work } from '../work';
import type { Filled } from './gradebook';

const listed = (what: string, names: string[]) => (names.length > 0 ? `${what}: ${printable(names.join('; '))}.` : '');

export function whyNobodyMatches(students: Pick<Work, 'origin'>[]): string {
  return students.some(({ origin }) => origin?.platform === 'anonymous canvas')
    ? "An anonymous download has none of the gradebook's ids or names, so nobody can be matched."
    : "Nobody in this class was matched with a row, so it may be another class's gradebook.";
}

export function cautionsAbout({ outOf, replaced, unmatched, unmarked, spareRows }: Filled, total: number): string[] {
  const spareNames = spareRows.map(({ name }) => name);
  return [
    outOf !== undefined && outOf !== total
      ? `The gradebook has this out of ${outOf}, but the rubric adds up to ${total}, and marks aren't scaled.`
      : '',
    replaced > 0 ? `It replaces ${count(replaced, 'mark')} that the gradebook already had.` : '',
    listed('Not matched with a row', unmatched),
    listed('No mark yet', unmarked),
    listed('In the gradebook, with no work', spareNames),
  ].filter(Boolean);
}
