/** What the Check screen is told. A class's rows and a student's report are too big for every snapshot, and are asked for. */
import { isFolder } from '../../check/intake/items';
import { finalVerdict, firstFinding, verdictOn } from '../../check/reports/marks';
import type { Verdict } from '../../check/report';
import { describeSetup } from '../../engine/setup';
import { groupBy, largestGroup } from '../../engine/lists';
import type { Line } from '../../engine/words';
import { publicLogOf, stageViewOf, type StageView } from '../play/view';
import type { RulesFormView } from '../rules-form';
import type { Checks } from './checks';
import type { OpenCheck } from './open-check';
import { hasReport } from './saved-checks';

const FEWEST_WHO_SHARE = 2;

export interface CheckView {
  rulesForm: RulesFormView;
  revision: number;
  /** False in a browser, which can't start the machine's own Python or Java. */
  hasMachine: boolean;
  pending?: {
    title: string;
    assignment: string;
    looksLike?: string;
    javaCaution?: string;
    notes: string[];
    students: { name: string; files: string }[];
  };
  open?: {
    id: string;
    title: string;
    assignment: string;
    size: number;
    isClass: boolean;
    progress?: { done: number; total: number };
  };
  isShown: boolean;
  student?: string;
  watching?: { rule: string; stage: StageView; log: Line[]; isRunning: boolean };
}

export interface ClassRow {
  name: string;
  /** Undefined until there is a result. */
  verdict?: Verdict;
  isWaiting: boolean;
  cells: { verdict: Verdict; isOverruled: boolean }[];
  finding: string;
  hasComment: boolean;
  hasDrawing: boolean;
}

export interface ClassTable {
  rules: string[];
  rows: ClassRow[];
  /** The rules that several students broke, the commonest first. */
  slips: { rule: string; students: number; slip?: string }[];
}

export function checkViewOf(checks: Checks): CheckView {
  const { form, revision, pending, open, isShown, student, watching } = checks;
  const filesOf = (names: string[]) =>
    names.slice(0, 3).join(', ') + (names.length > 3 ? ` and ${names.length - 3} more` : '');
  return {
    rulesForm: form.view,
    revision,
    hasMachine: checks.programs.findInterpreter !== undefined,
    pending: pending && {
      title: pending.title,
      assignment: describeSetup(form.setup),
      looksLike: pending.looksLike,
      javaCaution: pending.javaCaution,
      notes: pending.notes,
      students: pending.work.map(({ student: name, items }) => ({
        name,
        files: filesOf(items.map((item) => (isFolder(item) ? 'a folder' : item.name))) || 'nothing',
      })),
    },
    open: open && {
      id: open.heading.id,
      title: open.heading.title,
      assignment: describeSetup(checks.setupOf(open.heading)),
      size: open.present.length,
      isClass: open.heading.isClass,
      progress: open.run && { done: open.run.total - open.run.waiting.size, total: open.run.total },
    },
    isShown,
    student,
    watching: watching && {
      rule: watching.rule,
      stage: stageViewOf(watching),
      log: publicLogOf(watching).filter(({ tone }) => tone !== 'question'),
      isRunning: watching.playback.isRunning,
    },
  };
}

export function classTableOf(open: OpenCheck): ClassTable {
  const marked = open.present.map((name) => open.students.get(name)).filter(hasReport);
  const broken = marked.flatMap((student) =>
    student.report.rules.filter((rule) => verdictOn(student, rule) === 'broken'),
  );
  const slips = [...groupBy(broken, ({ rule }) => rule)]
    .filter(([, group]) => group.length >= FEWEST_WHO_SHARE)
    .map(([rule, group]) => {
      const alike = largestGroup(
        group.filter(({ slip }) => slip),
        ({ slip }) => slip,
      );
      return { rule, students: group.length, slip: 2 * alike.length > group.length ? alike[0]?.slip : undefined };
    });

  const rows = open.present.map((name): ClassRow => {
    const student = open.students.get(name);
    const known = { name, isWaiting: open.run?.waiting.has(name) ?? false, hasComment: Boolean(student?.comment) };
    if (!hasReport(student)) return { ...known, cells: [], finding: '', hasDrawing: false };
    const cells = student.report.rules.map((rule) => ({
      verdict: verdictOn(student, rule),
      isOverruled: verdictOn(student, rule) !== rule.verdict,
    }));
    return {
      ...known,
      verdict: finalVerdict(student),
      cells,
      finding: firstFinding(student),
      hasDrawing: student.report.drawings !== undefined,
    };
  });
  return {
    rules: marked[0]?.report.rules.map(({ rule }) => rule) ?? [],
    rows,
    slips: slips.sort((one, other) => other.students - one.students),
  };
}
