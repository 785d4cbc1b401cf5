/** Requests from the Check screen. None takes a path. */
import * as v from 'valibot';
import { finalVerdict, markSheet } from '../../check/reports/marks';
import { Refusal } from '../../engine/refusal';
import { describeSetup } from '../../engine/setup';
import { count } from '../../engine/words';
import type { Features } from '../features';
import { problemWith } from '../problem';
import { change, query, task } from '../request';
import { RulesEdit } from '../rules-form';
import { Nothing, Text } from '../schemas';
import { saveCsv } from '../storage/files';
import { hasReport, Verdict } from './saved-checks';
import { classTableOf } from './view';
import { playthroughOf } from './watching';

const Language = v.picklist(['python', 'java']);
const CheckId = v.pipe(v.string(), v.regex(/^\w{6}$/));

function finished({ checks }: Features) {
  const { open } = checks;
  const students = open?.present.map((name) => open.students.get(name)).filter(hasReport) ?? [];
  if (!open || students.length === 0) throw new Refusal('No student has been checked yet.');
  return { students, setup: checks.setupOf(open.heading), left: open.present.length - students.length };
}

async function picturesOf({ checks }: Features, name: string) {
  const drawings = checks.open?.students.get(name)?.report?.drawings;
  return drawings ? (await import('../../check/reports/drawing')).picturesOf(drawings) : [];
}

export const checkRequests = {
  chooseCheckGame: task(RulesEdit, ({ checks }, edit) => checks.choose(edit)),

  pickWork: task(v.object({ isClass: v.boolean(), isFolder: v.boolean() }), async ({ checks }, { isClass, isFolder }) =>
    checks.offer({
      isClass,
      paths: await checks.programs.choosePaths(isFolder ? 'folder' : isClass ? 'zip' : 'program'),
    }),
  ),

  dropPending: task(Nothing, ({ checks }) => void (checks.pending = undefined)),
  runCheck: task(Nothing, ({ checks }) => checks.runPending()),
  checkAgain: task(v.optional(Text), ({ checks }, student) => checks.runAgain(student)),
  checkWithOwnPython: task(Text, ({ checks }, student) => checks.runAgain(student, true)),
  cancelCheck: task(Nothing, ({ checks }) => checks.open?.run?.cancel()),

  savedChecks: query(Nothing, async ({ checks }) =>
    (await checks.saved.list()).map(({ id, date, game, title, roster, absent }) => ({
      id,
      date,
      game,
      title,
      size: roster.length - absent.length,
    })),
  ),
  openCheck: task(CheckId, ({ checks }, id) => checks.reopen(id)),
  leaveCheck: task(Nothing, ({ checks }) => checks.show(false)),
  deleteCheck: task(CheckId, ({ checks }, id) => checks.delete(id)),

  classTable: query(Nothing, ({ checks }) => checks.open && classTableOf(checks.open)),
  showStudent: task(v.optional(Text), ({ checks }, student) => checks.show(true, student)),
  studentPictures: query(Text, picturesOf),

  studentReport: query(Text, ({ checks }, name) => {
    const student = checks.open?.students.get(name);
    if (!checks.open || !hasReport(student)) return undefined;
    const setup = checks.setupOf(checks.open.heading);
    const watchable = student.report.rules
      .filter(({ script }) => script && playthroughOf(setup, script))
      .map(({ rule }) => rule);
    return {
      ...student,
      report: { ...student.report, drawings: undefined },
      verdict: finalVerdict(student),
      watchable,
      reloads: checks.open.reloads,
    };
  }),

  overrule: change(
    v.object({ student: Text, rule: Text, verdict: v.optional(Verdict) }),
    async ({ checks: { open } }, { student, rule, verdict }) => {
      const others = Object.entries(open?.students.get(student)?.overruled ?? {}).filter(([name]) => name !== rule);
      await open?.edit(student, { overruled: Object.fromEntries(verdict ? [...others, [rule, verdict]] : others) });
    },
  ),

  comment: task(v.object({ student: Text, comment: Text }), ({ checks }, { student, comment }) =>
    checks.open?.edit(student, { comment }),
  ),

  startFrom: task(v.object({ student: Text, file: Text }), async ({ checks }, { student, file }) => {
    await checks.open?.edit(student, { startFrom: file });
    await checks.runAgain(student);
  }),

  watchRule: task(v.optional(Text), ({ checks }, rule) =>
    rule === undefined ? checks.stopWatching() : checks.watch(rule),
  ),
  skipWatching: task(Nothing, ({ checks }) => checks.watching?.playback.skip()),

  exportMarks: task(Nothing, (features) => {
    const { students, setup } = finished(features);
    return saveCsv(features, `${setup.game.id}-marks`, markSheet(students));
  }),

  saveFeedback: task(Nothing, async (features) => {
    const { students, setup, left } = finished(features);
    const { feedbackNames, feedbackPage } = await import('../../check/reports/feedback');
    const names = feedbackNames(students.map(({ report }) => report.student));
    const pages = students.map((student, index) => ({
      name: names[index] ?? '',
      text: () => feedbackPage(student, describeSetup(setup)),
    }));
    const rest = left > 0 ? ` ${count(left, 'student')} had no result yet.` : '';
    if (await features.checks.programs.saveFiles(`${setup.game.id}-feedback`, pages))
      features.arcade.tell(`Saved ${count(pages.length, 'page')} of feedback.${rest}`);
  }),

  interpreter: query(Language, async ({ checks }, language) => {
    const interpreters = await checks.interpreters();
    let found: { name: string; path: string } | undefined;
    await problemWith(async () => (found = await checks.programs.findInterpreter?.(language, interpreters)));
    return { found: found && { name: found.name, path: found.path }, isChosen: interpreters[language] !== undefined };
  }),

  pickInterpreter: task(
    v.object({ language: Language, isAutomatic: v.boolean() }),
    async ({ checks }, { language, isAutomatic }) => {
      const [path] = isAutomatic ? [''] : await checks.programs.choosePaths('interpreter');
      if (path !== undefined) await checks.chooseInterpreter(language, path);
    },
  ),
};
