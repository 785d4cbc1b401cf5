/** A class at a glance: a row for each student, and the slips that they share. */
import {
  commentsOn,
  finalVerdict,
  firstFinding,
  markOf,
  rowsOf,
  verdictOn,
  type Marked,
} from '../../check/marking/marks';
import { totalOf } from '../../check/marking/rubric';
import { plainProgram } from '../../check/marking/same-programs';
import type { Verdict } from '../../check/report';
import { groupBy, largestGroup } from '../../engine/lists';
import type { OpenCheck } from './open-check';

const FEWEST_WHO_SHARE = 2;

export interface ClassRow {
  name: string;
  isWaiting: boolean;
  /** Undefined until they have been checked. */
  result?: {
    verdict: Verdict;
    mark?: number;
    cells: { verdict?: Verdict; isOverruled: boolean }[];
    finding: string;
    isLate: boolean;
    sameAs: string[];
    hasComment: boolean;
    hasDrawing: boolean;
  };
}

export interface ClassTable {
  /** The rubric's rows. */
  rules: string[];
  outOf: number;
  rows: ClassRow[];
  /** How many have no mark yet. */
  left: number;
  /** How many programs have been checked. Here and in `slips`, those that are the same count once. */
  programs: number;
  /** The rules that several students broke, the commonest first. */
  slips: { rule: string; students: number; slip?: string }[];
}

function sharedSlips(programs: Marked[][]): ClassTable['slips'] {
  const brokenIn = (marked: Marked) => marked.report.rules.filter((rule) => verdictOn(marked, rule) === 'broken');
  const broken = programs.flatMap((alike) => [
    ...new Map(alike.flatMap(brokenIn).map((one) => [one.rule, one])).values(),
  ]);
  return [...groupBy(broken, ({ rule }) => rule)]
    .filter(([, group]) => group.length >= FEWEST_WHO_SHARE)
    .map(([rule, group]) => {
      const alike = largestGroup(
        group.filter(({ slip }) => slip),
        ({ slip }) => slip,
      );
      return { rule, students: group.length, slip: 2 * alike.length > group.length ? alike[0]?.slip : undefined };
    })
    .sort((one, other) => other.students - one.students);
}

function resultOf(marked: Marked, sameAs: string[] = []): ClassRow['result'] {
  const { origin, drawings } = marked.report;
  return {
    verdict: finalVerdict(marked),
    mark: markOf(marked),
    cells: rowsOf(marked).map(({ verdict, finding }) => ({ verdict, isOverruled: verdict !== finding?.verdict })),
    finding: firstFinding(marked),
    isLate: origin?.isLate ?? false,
    sameAs,
    hasComment: commentsOn(marked).length > 0,
    hasDrawing: drawings !== undefined,
  };
}

export function classTableOf({ students, sameAs, present, rubric, run }: OpenCheck): ClassTable {
  const results = new Map(students.map((marked, index) => [marked.report.student, resultOf(marked, sameAs[index])]));
  const rows = present.map((name) => ({ name, isWaiting: run?.waiting.has(name) ?? false, result: results.get(name) }));
  const programs = [...groupBy(students, (marked) => plainProgram(marked.report.sources) || marked).values()];
  return {
    rules: rubric.map(({ name }) => name),
    outOf: totalOf(rubric),
    rows,
    left: rows.filter(({ result }) => result?.mark === undefined).length,
    programs: programs.length,
    slips: sharedSlips(programs),
  };
}
