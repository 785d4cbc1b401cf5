/** What the Check screen is told. A class's rows and a student's report are too big for every snapshot, and are asked for. */
import { someOf } from '../../check/intake/file-names';
import { isFolder } from '../../check/intake/items';
import { checkedRules } from '../../check/rule-names';
import { describeSetup, type Setup } from '../../engine/setup';
import type { RulesFormView } from '../rules-form';
import type { Checks, Panel } from './checks';

export interface CheckView {
  rulesForm: RulesFormView;
  /** The chosen game's rules, and whether each is to be checked. */
  rules: { rule: string; isSkipped: boolean }[];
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
    progress?: { done: number; total: number };
  };
  isShown: boolean;
  student?: string;
  panel?: Panel;
}

const assignmentOf = (setup: Setup, skipped: string[]) =>
  describeSetup(setup) + (skipped.length > 0 ? `, leaving out ${skipped.join(', ')}` : '');

export function checkViewOf(checks: Checks): CheckView {
  const { form, revision, pending, open, isShown, student, panel, skipped } = checks;
  return {
    rulesForm: form.view,
    rules: checkedRules(form.setup.game).map((rule) => ({ rule, isSkipped: skipped.includes(rule) })),
    revision,
    hasMachine: checks.programs.findInterpreter !== undefined,
    pending: pending && {
      title: pending.title,
      assignment: assignmentOf(form.setup, skipped),
      looksLike: pending.looksLike,
      javaCaution: pending.javaCaution,
      notes: pending.notes,
      students: pending.work.map(({ student: name, items }) => ({
        name,
        files: someOf(items.map((item) => (isFolder(item) ? 'a folder' : item.name))) || 'nothing',
      })),
    },
    open: open && {
      id: open.heading.id,
      title: open.heading.title,
      assignment: assignmentOf(open.setup, open.heading.skipped),
      size: open.present.length,
      progress: open.run && { done: open.run.total - open.run.waiting.size, total: open.run.total },
    },
    isShown,
    student,
    panel,
  };
}
