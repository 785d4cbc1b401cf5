/** A report with the teacher's word on it, which is the last. */
import { overallVerdict, type RuleReport, type StudentReport, type Verdict } from '../report';

export interface Marked {
  report: StudentReport;
  /** By rule. */
  overruled?: Record<string, Verdict>;
  comment?: string;
}

export const verdictOn = ({ overruled }: Marked, { rule, verdict }: RuleReport) => overruled?.[rule] ?? verdict;

export function finalVerdict(marked: Marked): Verdict {
  return overallVerdict(marked.report.rules.map((rule) => ({ verdict: verdictOn(marked, rule) })));
}

/** As in "followed (teacher; the checker said broken)". */
export function credited(final: Verdict, checkers: Verdict): string {
  return final === checkers ? final : `${final} (teacher; the checker said ${checkers})`;
}

export function firstFinding(marked: Marked): string {
  const standing = marked.report.rules.filter((rule) => verdictOn(marked, rule) === rule.verdict);
  const first =
    standing.find(({ verdict }) => verdict === 'broken') ?? standing.find(({ verdict }) => verdict === 'unsure');
  return first ? `${first.rule}: ${first.why}` : '';
}

/** A row for each student, and a column for each rule. */
export function markSheet(students: Marked[]): string[][] {
  const rules = students[0]?.report.rules.map(({ rule }) => rule) ?? [];
  return [
    [
      'Student',
      'Verdict',
      ...rules,
      'First finding',
      'Notes',
      "Teacher's comment",
      `Rules followed, of ${rules.length}`,
    ],
    ...students.map((marked) => {
      const { report, comment = '' } = marked;
      const verdicts = report.rules.map((rule) => credited(verdictOn(marked, rule), rule.verdict));
      return [
        report.student,
        credited(finalVerdict(marked), report.verdict),
        ...verdicts,
        firstFinding(marked),
        report.notes.join(' '),
        comment,
        String(report.rules.filter((rule) => verdictOn(marked, rule) === 'followed').length),
      ];
    }),
  ];
}
