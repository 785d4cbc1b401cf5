/** One student, as the teacher marks them. */
import {
  finalVerdict,
  isUndecided,
  markOf,
  rowsOf,
  slipKey,
  slipsOf,
  worstFirst,
  type Marked,
  type MarkedRow,
} from '../../check/marking/marks';
import { totalOf } from '../../check/marking/rubric';
import type { StudentReport, Verdict } from '../../check/report';
import { codePlaces, turnOf, type CodePlace } from '../../check/reports/finding-words';
import type { OpenCheck } from './open-check';

export interface StudentRow extends MarkedRow {
  isOwn: boolean;
  isUndecided: boolean;
  /** True where the points are the teacher's, and not the verdict's. */
  hasPoints: boolean;
  turn?: string;
  places: CodePlace[];
  /** Everyone with this slip, where there are several. */
  slip?: { key: string; students: string[] };
}

export interface StudentPage {
  report: StudentReport;
  /** The verdicts from the check before this one. */
  earlier?: Record<string, Verdict>;
  verdict: Verdict;
  /** What went wrong comes first, then the teacher's own rows, and then what was followed. */
  rows: StudentRow[];
  /** Undefined for a student who is checking their own program. */
  marks?: { mark?: number; outOf: number; isOverruled: boolean; othersLeft: number };
  comment: string;
  sameAs: string[];
  reloads: number;
}

function studentRows(marked: Marked, everyone: Marked[]): StudentRow[] {
  const { report } = marked;
  const rows = rowsOf(marked).map((row): StudentRow => {
    const { finding } = row;
    const key = finding && slipsOf(marked).includes(finding) ? slipKey(finding) : undefined;
    const alike = key ? everyone.filter((other) => slipsOf(other).some((slip) => slipKey(slip) === key)) : [];
    // A comment has to stay within reach after the others' slips have been mended or set aside.
    const isShared = alike.length > 1 || row.comment !== undefined;
    return {
      ...row,
      isOwn: row.key !== row.name,
      isUndecided: isUndecided(row),
      hasPoints: marked.points?.[row.key] !== undefined,
      turn: finding && turnOf(report, finding),
      places: finding ? codePlaces(report, finding) : [],
      slip: key && isShared ? { key, students: alike.map((other) => other.report.student) } : undefined,
    };
  });
  const inOrder = worstFirst(report.rules).flatMap((rule) => rows.filter(({ finding }) => finding === rule));
  const isFollowed = ({ finding }: StudentRow) => finding?.verdict === 'followed';
  return [
    ...inOrder.filter((row) => !isFollowed(row)),
    ...rows.filter((row) => !row.finding),
    ...inOrder.filter(isFollowed),
  ];
}

export function studentPageOf(open: OpenCheck, name: string): StudentPage | undefined {
  const { students } = open;
  const marked = students.find(({ report }) => report.student === name);
  if (!marked) return undefined;
  return {
    report: { ...marked.report, drawings: undefined },
    earlier: open.results.get(name)?.earlier,
    verdict: finalVerdict(marked),
    rows: studentRows(marked, students),
    marks: marked.rubric && {
      mark: markOf(marked),
      outOf: totalOf(marked.rubric),
      isOverruled: marked.total !== undefined,
      othersLeft: students.filter((other) => other !== marked && markOf(other) === undefined).length,
    },
    comment: marked.comment ?? '',
    sameAs: open.sameAs[students.indexOf(marked)] ?? [],
    reloads: open.reloads,
  };
}
