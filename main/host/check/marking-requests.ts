/** The teacher's word on a class: verdicts, points, comments and the rubric. */
import * as v from 'valibot';
import { keyOf, markOf } from '../../check/marking/marks';
import {
  evenRubric,
  readPoints,
  rowFor,
  RUBRIC_LIMITS,
  totalOf,
  withRow,
  type Rubric,
} from '../../check/marking/rubric';
import { SHARED_CHECKS } from '../../check/shared-rules';
import { Refusal } from '../../engine/refusal';
import { quote } from '../../engine/words';
import { change, query, task } from '../request';
import { Nothing, Text } from '../schemas';
import { saveCsv } from '../storage/files';
import type { Checks } from './checks';
import { Verdict } from './saved-checks';

/** Without those keys, or with `value` under each. */
function withEach<Value>(record: Record<string, Value> | undefined, keys: string[], value?: Value) {
  const others = Object.entries(record ?? {}).filter(([key]) => !keys.includes(key));
  return Object.fromEntries(value === undefined ? others : [...others, ...keys.map((key) => [key, value] as const)]);
}

function editRubric(checks: Checks, edit: (rubric: Rubric) => Rubric): Promise<void> {
  const { rubric, classEdits, heading } = checks.opened;
  // A rule that is skipped this time keeps its points for the next.
  const skipped = classEdits.rubric?.filter(({ name, isOwn }) => !isOwn && heading.skipped.includes(name)) ?? [];
  return checks.useRubric([...edit(rubric), ...skipped]);
}

function replaceRubric(checks: Checks, rubric?: Rubric): Promise<void> {
  const { opened } = checks;
  // A second click on Even shares mustn't take the place of what the first replaced.
  if (JSON.stringify(rubric) !== JSON.stringify(opened.classEdits.rubric))
    opened.replacedRubric = opened.classEdits.rubric;
  return checks.useRubric(rubric);
}

export const markingRequests = {
  /** With no verdict, the rows go back to the checker's. */
  overrule: change(
    v.object({ student: Text, rows: v.array(Text), verdict: v.optional(Verdict) }),
    ({ checks: { opened } }, { student, rows, verdict }) => {
      const { overruled, points } = opened.edits.get(student) ?? {};
      return opened.edit(student, { overruled: withEach(overruled, rows, verdict), points: withEach(points, rows) });
    },
  ),

  /** With nothing typed, the row earns what its verdict gives. */
  givePoints: change(v.object({ student: Text, row: Text, typed: Text }), ({ checks: { opened } }, given) => {
    const most = opened.rubric.find((row) => keyOf(row) === given.row)?.points ?? 0;
    const points = given.typed.trim() === '' ? undefined : readPoints(given.typed, most);
    return opened.edit(given.student, {
      points: withEach(opened.edits.get(given.student)?.points, [given.row], points),
    });
  }),

  /** It may be over the rubric's total, as extra credit is. */
  giveMark: change(v.object({ student: Text, typed: Text }), ({ checks: { opened } }, { student, typed }) =>
    opened.edit(student, { total: typed.trim() === '' ? undefined : readPoints(typed, 2 * totalOf(opened.rubric)) }),
  ),

  comment: task(v.object({ student: Text, comment: Text }), ({ checks }, { student, comment }) =>
    checks.opened.edit(student, { comment }),
  ),

  commentOnSlip: task(v.object({ slip: Text, comment: Text }), ({ checks: { opened } }, { slip, comment }) =>
    opened.editClass({ slipComments: withEach(opened.classEdits.slipComments, [slip], comment || undefined) }),
  ),

  /** It goes round the class, so that a student who is put off comes up again last. */
  markNext: change(Nothing, ({ checks }) => {
    const { students } = checks.opened;
    const after = students.findIndex(({ report }) => report.student === checks.student) + 1;
    const others = [...students.slice(after), ...students.slice(0, Math.max(after - 1, 0))];
    checks.show(true, others.find((marked) => markOf(marked) === undefined)?.report.student);
  }),

  rubric: query(Nothing, ({ checks: { open } }) => {
    if (!open) return undefined;
    const checked = open.game.assignment?.checks(open.setup.rules);
    const rows = open.rubric.map((row) => ({
      ...row,
      what: row.isOwn ? undefined : { ...SHARED_CHECKS, ...checked }[row.name],
    }));
    return {
      rows,
      total: totalOf(open.rubric),
      canPutBack: open.replacedRubric !== undefined,
      longestName: RUBRIC_LIMITS.nameLength,
    };
  }),

  setRubricPoints: change(v.object({ name: Text, typed: Text }), ({ checks }, { name, typed }) => {
    const points = readPoints(typed.trim() || '0');
    return editRubric(checks, (rubric) => rubric.map((row) => (row.name === name ? { ...row, points } : row)));
  }),

  addRubricRow: change(v.object({ name: Text, typed: Text }), async ({ checks }, { name, typed }) => {
    const { game, heading } = checks.opened;
    if (typed.trim() === '') throw new Refusal('Give the new row its points.');
    const row = rowFor(game, name, readPoints(typed));
    if (heading.skipped.includes(row.name)) throw new Refusal(`${quote(row.name)} is a rule that this check skips.`);
    await editRubric(checks, (rubric) => withRow(rubric, row));
    return true;
  }),

  /** What was decided for the row is kept, and comes back with a row of the same name. */
  removeRubricRow: change(Text, ({ checks }, name) =>
    editRubric(checks, (rubric) => rubric.filter((row) => !row.isOwn || row.name !== name)),
  ),

  /** The rules share what the teacher's own rows leave of the handout's total. */
  evenRubric: change(Nothing, ({ checks }) => {
    const { game, heading, rubric } = checks.opened;
    const own = rubric.filter(({ isOwn }) => isOwn);
    return replaceRubric(checks, own.length > 0 ? evenRubric(game, heading.skipped, own) : undefined);
  }),

  putRubricBack: change(Nothing, async ({ checks }) => {
    const { replacedRubric } = checks.opened;
    checks.opened.replacedRubric = undefined;
    if (replacedRubric) await checks.useRubric(replacedRubric);
  }),

  openRubric: task(Nothing, async ({ checks, arcade }) => {
    const { game } = checks.opened;
    const sheet = await checks.chooseSheet();
    if (!sheet) return;
    await replaceRubric(checks, (await import('../../check/marking/rubric-file')).readRubric(sheet, game));
    arcade.tell(`The rubric is now the one in ${quote(sheet.name)}.`);
  }),

  saveRubric: task(Nothing, async (features) => {
    const { game, rubric } = features.checks.opened;
    await saveCsv(features, `${game.id}-rubric`, (await import('../../check/marking/rubric-file')).rubricRows(rubric));
  }),
};
