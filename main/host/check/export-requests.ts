/** What leaves a check: the mark sheet, the feedback, and the teacher's gradebook with its marks filled in. */
import * as v from 'valibot';
import { cautionsAbout, whyNobodyMatches } from '../../check/gradebook/news';
import { totalOf } from '../../check/marking/rubric';
import { markSheet } from '../../check/reports/mark-sheet';
import { Refusal } from '../../engine/refusal';
import { describeSetup } from '../../engine/setup';
import { count } from '../../engine/words';
import type { Features } from '../features';
import { query, task } from '../request';
import { Index, Nothing, Text } from '../schemas';
import { saveCsv } from '../storage/files';
import type { OpenCheck } from './open-check';

function finished({ checks: { opened } }: Features) {
  const { students, setup, present } = opened;
  if (students.length === 0) throw new Refusal('No student has been checked yet.');
  const left = present.length - students.length;
  return { students, setup, rest: left > 0 ? [`${count(left, 'student')} had no result yet.`] : [] };
}

/** It follows the marks as they change, and so is worked out afresh each time. */
function gradebookOf({ gradebook, present, students, rubric }: OpenCheck) {
  if (!gradebook) return undefined;
  const { book, choices } = gradebook;
  const marked = present.map((name) => students.find(({ report }) => report.student === name));
  const roster = present.map((student, index) => ({ student, origin: marked[index]?.report.origin }));
  const isById = book.isMatchedById(roster);
  const [nameColumns, markColumn] = [book.nameColumns(choices), book.markColumn(choices)];
  const isClear = markColumn !== undefined && (isById || nameColumns.length > 0);
  const filled = isClear ? book.fill(roster, marked, choices) : undefined;
  const isForOthers = filled?.unmatched.length === present.length;
  const cautions = filled ? cautionsAbout(filled, totalOf(rubric)) : [];
  return {
    book,
    choices,
    isById,
    nameColumns,
    markColumn,
    filled,
    cautions: isForOthers ? [whyNobodyMatches(roster)] : cautions,
  };
}

function gradebookViewOf(open: OpenCheck) {
  const gradebook = gradebookOf(open);
  if (!gradebook) return undefined;
  const { book, choices, filled, ...known } = gradebook;
  const { sheet, headings, layout, newColumn } = book;
  return {
    ...known,
    name: sheet.name,
    platform: layout.platform,
    headings,
    markColumns: layout.markColumns,
    newColumn,
    picked: (choices.lines ?? []).map((pick) => ({ ...pick, name: book.nameOn(pick.line, choices) })),
    filled: filled && { marks: filled.marks, unmatched: filled.unmatched, spareRows: filled.spareRows },
  };
}

export const exportRequests = {
  exportMarks: task(Nothing, (features) => {
    const { students, setup } = finished(features);
    return saveCsv(features, `${setup.game.id}-marks`, markSheet(students, features.checks.opened.sameAs));
  }),

  saveFeedback: task(Nothing, async (features) => {
    const { students, setup, rest } = finished(features);
    const { feedbackNames, feedbackPage } = await import('../../check/reports/feedback');
    const names = feedbackNames(students.map(({ report }) => report.student));
    const pages = students.map((student, index) => ({
      name: names[index] ?? '',
      text: () => feedbackPage(student, describeSetup(setup)),
    }));
    if (await features.checks.programs.saveFiles(`${setup.game.id}-feedback`, pages))
      features.arcade.tell([`Saved ${count(pages.length, 'page')} of feedback.`, ...rest].join(' '));
  }),

  returnFeedback: task(Nothing, async (features) => {
    const { students, setup, rest } = finished(features);
    const { bytes, news } = await (
      await import('../../check/reports/return-zip')
    ).returnZip(students, describeSetup(setup));
    if (await features.checks.programs.saveBytes(`${setup.game.id}-feedback.zip`, bytes))
      features.arcade.tell([...news, ...rest].join(' '));
  }),

  openGradebook: task(Nothing, async ({ checks }) => {
    const { opened } = checks;
    const sheet = await checks.chooseSheet();
    if (!sheet) return;
    const { Gradebook } = await import('../../check/gradebook/gradebook');
    opened.fillIn({ book: new Gradebook(sheet, opened.game), choices: {} });
    checks.showPanel('gradebook');
  }),

  gradebook: query(Nothing, ({ checks }) => checks.open && gradebookViewOf(checks.open)),

  pickGradebookColumn: task(
    v.object({ nameColumn: v.exactOptional(Index), markColumn: v.exactOptional(Index) }),
    ({ checks: { opened } }, columns) => {
      const { gradebook } = opened;
      if (!gradebook || Object.values(columns).some((column) => column > gradebook.book.newColumn)) return;
      opened.fillIn({ ...gradebook, choices: { ...gradebook.choices, ...columns } });
    },
  ),

  /** With no line, the student is matched as they would have been. */
  pickGradebookRow: task(
    v.object({ student: Text, line: v.optional(Index) }),
    ({ checks: { opened } }, { student, line }) => {
      const { gradebook } = opened;
      if (!gradebook) return;
      const others = gradebook.choices.lines?.filter((pick) => pick.student !== student) ?? [];
      const lines = line === undefined ? others : [...others, { student, line }];
      opened.fillIn({ ...gradebook, choices: { ...gradebook.choices, lines } });
    },
  ),

  saveGradebook: task(Nothing, async ({ checks, arcade }) => {
    const { book, filled } = gradebookOf(checks.opened) ?? {};
    if (!book || !filled?.marks) throw new Refusal('There is no mark to fill in yet.');
    const name = book.sheet.name.replace(/(\.\w+)?$/, '-marked$&');
    if (!(await checks.programs.saveBytes(name, filled.bytes))) return;
    checks.showPanel();
    arcade.tell(`The gradebook is saved, with ${count(filled.marks, 'mark')} filled in.`);
  }),
};
