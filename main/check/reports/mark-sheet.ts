/** A row for each student, and a column for each rule. Scripts read it by position, so a new column goes last. */
import { commentsOn, credited, finalVerdict, firstFinding, markOf, verdictOn, type Marked } from '../marking/marks';
import { totalOf } from '../marking/rubric';

/** These rules came after the first release, so their columns follow all of that release's. */
const LATER_RULES = ['field', 'ball', 'bonus-explained'];

export const FIRST_HEADINGS = ['Student', 'Verdict'];

type Column = [heading: string, cell: (marked: Marked, index: number) => string | number];

function ruleColumn(name: string): Column {
  const cell = (marked: Marked) => {
    const rule = marked.report.rules.find((one) => one.rule === name);
    return rule ? credited(verdictOn(marked, rule), rule.verdict) : '';
  };
  return [name, cell];
}

/** `sameAs` has, for each student, the others with the same program. */
export function markSheet(students: Marked[], sameAs: string[][]): (string | number)[][] {
  const { report: first, rubric } = students[0] ?? {};
  const rules = first?.rules.map(({ rule }) => rule) ?? [];
  const markColumns = (outOf: number): Column[] => [
    ['Mark', (marked) => markOf(marked) ?? ''],
    ['Out of', () => outOf],
  ];
  const columns: Column[] = [
    ...rules.filter((rule) => !LATER_RULES.includes(rule)).map(ruleColumn),
    ['First finding', firstFinding],
    ['Notes', ({ report }) => report.notes.join(' ')],
    ["Teacher's comment", (marked) => commentsOn(marked).join('\n')],
    [
      `Rules followed, of ${rules.length}`,
      (marked) => marked.report.rules.filter((rule) => verdictOn(marked, rule) === 'followed').length,
    ],
    ...rules.filter((rule) => LATER_RULES.includes(rule)).map(ruleColumn),
    ['ID', ({ report }) => report.origin?.id ?? ''],
    ['Late', ({ report }) => (report.origin?.isLate ? 'late' : '')],
    ['Same as', (_, index) => sameAs[index]?.join('; ') ?? ''],
    ...(rubric ? markColumns(totalOf(rubric)) : []),
  ];
  return [
    [...FIRST_HEADINGS, ...columns.map(([heading]) => heading)],
    ...students.map((marked, index) => [
      marked.report.student,
      credited(finalVerdict(marked), marked.report.verdict),
      ...columns.map(([, cell]) => cell(marked, index)),
    ]),
  ];
}
