/** A report with the teacher's word on it, which is the last, and the mark that comes of the two. */
import { sum } from '../../engine/lists';
import { overallVerdict, type RuleReport, type StudentReport, type Verdict } from '../report';
import { rounded, totalOf, type Rubric, type RubricRow } from './rubric';

/** The teacher's word on one student. Verdicts and points go by each row's `key`. */
interface Decisions {
  overruled?: Record<string, Verdict>;
  /** For a row that earns neither all of its points nor none. */
  points?: Record<string, number>;
  /** A mark that stands whatever the rows say. */
  total?: number;
  comment?: string;
}

export interface Marked extends Decisions {
  report: StudentReport;
  rubric?: Rubric;
  /** The class's, by `slipKey`. */
  slipComments?: Record<string, string>;
}

/** One of the checker's rules, or a row of the teacher's own. */
export interface MarkedRow {
  name: string;
  key: string;
  finding?: RuleReport;
  /** Undefined for a row of the teacher's own that they haven't come to. */
  verdict?: Verdict;
  outOf: number;
  /** Undefined while the row is unsure or undecided. */
  earned?: number;
  /** What the teacher said to everyone with this slip. */
  comment?: string;
}

/** A teacher's name for a row can be anything, "constructor" included, so it never stands alone as a key. */
export const keyOf = ({ name, isOwn }: RubricRow) => (isOwn ? `own: ${name}` : name);

/** Findings that differ only in their numbers are one slip. */
export const slipKey = ({ rule, slip, why }: RuleReport) => `${rule}: ${slip ?? why.replace(/-?\d[\d,]*/g, '#')}`;

export const verdictOn = ({ overruled }: Marked, { rule, verdict }: RuleReport) => overruled?.[rule] ?? verdict;

export function finalVerdict(marked: Marked): Verdict {
  return overallVerdict(marked.report.rules.map((rule) => ({ verdict: verdictOn(marked, rule) })));
}

/** The rules that the checker found broken and the teacher has let stand. */
export const slipsOf = (marked: Marked) =>
  marked.report.rules.filter((rule) => rule.verdict === 'broken' && verdictOn(marked, rule) === 'broken');

/** As in "followed (teacher; the checker said broken)". */
export function credited(final: Verdict, checkers: Verdict): string {
  return final === checkers ? final : `${final} (teacher; the checker said ${checkers})`;
}

/** Broken rules in the order to mend them, then unsure ones with those that wait on another last, then the rest. */
export function worstFirst(rules: RuleReport[]): RuleReport[] {
  const rank = ({ verdict, order = rules.length, waitsOn }: RuleReport) =>
    verdict === 'broken' ? order : rules.length + (verdict === 'followed' ? 3 : waitsOn ? 2 : 1);
  return [...rules].sort((one, other) => rank(one) - rank(other));
}

export function firstFinding(marked: Marked): string {
  const [first] = worstFirst(marked.report.rules.filter((rule) => verdictOn(marked, rule) === rule.verdict));
  return first && first.verdict !== 'followed' ? `${first.rule}: ${first.why}` : '';
}

/** In the rubric's order. With no rubric, they are the report's rules, worth nothing. */
export function rowsOf(marked: Marked): MarkedRow[] {
  const { report, overruled, points, slipComments } = marked;
  const rubric: Rubric = marked.rubric ?? report.rules.map(({ rule }) => ({ name: rule, points: 0 }));
  return rubric.map((row) => {
    const [key, outOf] = [keyOf(row), row.points];
    const finding = report.rules.find(({ rule }) => rule === key);
    const verdict = overruled?.[key] ?? finding?.verdict;
    const given = points?.[key];
    const byVerdict = verdict && { followed: outOf, broken: 0, unsure: undefined }[verdict];
    // The rubric may have been lowered since the points were given.
    const earned = given === undefined ? byVerdict : Math.min(given, outOf);
    const comment = finding && verdict === 'broken' ? slipComments?.[slipKey(finding)] : undefined;
    return { name: row.name, key, finding, verdict, outOf, earned, comment: comment || undefined };
  });
}

export const isUndecided = ({ outOf, earned }: MarkedRow) => outOf > 0 && earned === undefined;

/** Undefined while any row with points is unsure or undecided, since a zero would pass for a mark. */
export function markOf(marked: Marked): number | undefined {
  if (marked.total !== undefined || !marked.rubric) return marked.total;
  const rows = rowsOf(marked);
  const isOpen = rows.some(isUndecided) || totalOf(marked.rubric) === 0;
  return isOpen ? undefined : rounded(sum(rows.map(({ earned = 0 }) => earned)));
}

/** The student's own comment, and then any that went to everyone with one of their slips. */
export function commentsOn(marked: Marked): string[] {
  const shared = rowsOf(marked).flatMap(({ name, comment }) => (comment ? `${name}: ${comment}` : []));
  return marked.comment ? [marked.comment, ...shared] : shared;
}
