/** A check's report as a student needs it: one problem at a time, and what changed since the last. */
import type { CodeLine, RuleReport, StudentReport } from '../../check/report';
import type { SourceFile } from '../../check/running/records';

export interface Checked {
  report: StudentReport;
  /** The tabs as they were checked. */
  files: SourceFile[];
  /** The game and house rules that it was checked against, in words. */
  assignment: string;
  news?: string;
  /** The rule that the student has asked about, in place of the first problem. */
  chosen?: string;
}

const MOST_NAMED = 3;

/** The broken rules, in the order to mend them. With none, those that can't be judged. */
export function problemsIn({ rules }: StudentReport): RuleReport[] {
  const broken = rules.filter(({ verdict }) => verdict === 'broken');
  const turnOf = ({ order = rules.length }: RuleReport) => order;
  if (broken.length > 0) return broken.sort((one, other) => turnOf(one) - turnOf(other));
  return rules.filter(({ verdict }) => verdict === 'unsure');
}

export function ruleInHand({ report, chosen }: Checked): RuleReport | undefined {
  return report.rules.find(({ rule }) => rule === chosen) ?? problemsIn(report)[0];
}

/** The line to edit, or the likeliest first where the checker isn't sure of one. */
export function linesToEdit({ file, line, likely }: RuleReport): CodeLine[] {
  return likely ?? (file !== undefined && line !== undefined ? [{ file, line }] : []);
}

function listed(rules: RuleReport[]): string {
  if (rules.length > MOST_NAMED) return `${rules.length} more rules`;
  return new Intl.ListFormat('en-GB').format(rules.map(({ rule }) => rule));
}

export function whatChanged(before: StudentReport, now: StudentReport): string {
  const earlier = new Map(before.rules.map(({ rule, verdict }) => [rule, verdict]));
  const became = (verdict: string, ...from: string[]) =>
    now.rules.filter((one) => one.verdict === verdict && from.includes(earlier.get(one.rule) ?? ''));
  const changes: [string, RuleReport[]][] = [
    ['Mended', became('followed', 'broken')],
    ['Now followed', became('followed', 'unsure')],
    ['Newly broken', became('broken', 'followed')],
    ['Also broken', became('broken', 'unsure')],
    ["Can't be judged now", became('unsure', 'followed', 'broken')],
  ];
  const told = changes.flatMap(([words, rules]) => (rules.length > 0 ? `${words}: ${listed(rules)}.` : []));
  return told.join(' ') || 'No rule has changed since last time.';
}
