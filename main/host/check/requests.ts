/** Requests from the Check screen. None takes a path. */
import * as v from 'valibot';
import type { Features } from '../features';
import { problemWith } from '../problem';
import { query, task } from '../request';
import { RulesEdit } from '../rules-form';
import { Nothing, Text } from '../schemas';
import { PANELS } from './checks';
import { classTableOf } from './class-table';
import { exportRequests } from './export-requests';
import { markingRequests } from './marking-requests';
import { studentPageOf } from './student-page';

const Language = v.picklist(['python', 'java']);
const CheckId = v.pipe(v.string(), v.regex(/^\w{6}$/));

async function picturesOf({ checks }: Features, name: string) {
  const drawings = checks.open?.results.get(name)?.report.drawings;
  return drawings ? (await import('../../check/reports/drawing')).picturesOf(drawings) : [];
}

/** A class waits here for Run. One program is opened in Write, and is checked there if it came by way of Check. */
export async function takeWork({ arcade, checks, write }: Features, paths: string[], isClass: boolean): Promise<void> {
  if (paths.length === 0) return;
  if (isClass) await checks.offer(paths);
  else await write.open(paths, arcade.screen === 'write' ? undefined : await checks.setupFor(paths));
}

export const checkRequests = {
  ...markingRequests,
  ...exportRequests,

  chooseCheckGame: task(RulesEdit, ({ checks }, edit) => checks.choose(edit)),
  skipRule: task(v.object({ rule: Text, isSkipped: v.boolean() }), ({ checks }, { rule, isSkipped }) =>
    checks.skip(rule, isSkipped),
  ),

  pickWork: task(v.object({ isClass: v.boolean(), isFolder: v.boolean() }), async (features, { isClass, isFolder }) =>
    takeWork(
      features,
      await features.checks.programs.choosePaths(isFolder ? 'folder' : isClass ? 'zip' : 'program'),
      isClass,
    ),
  ),

  runStudent: task(Text, ({ checks, write }, student) => {
    const { setup, results } = checks.opened;
    const report = results.get(student)?.report;
    if (!report) return;
    write.enter({ setup, report, handedIn: async () => (await checks.workOf(student))?.items ?? [] });
    write.choose();
    return write.start();
  }),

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

  showPanel: task(v.optional(v.picklist(PANELS)), ({ checks }, panel) => checks.showPanel(panel)),
  studentReport: query(Text, ({ checks }, name) => checks.open && studentPageOf(checks.open, name)),
  openStudentFile: task(v.object({ student: Text, file: Text }), ({ checks }, { student, file }) =>
    checks.openFile(student, file),
  ),

  startFrom: task(v.object({ student: Text, file: Text }), async ({ checks }, { student, file }) => {
    await checks.open?.edit(student, { startFrom: file });
    await checks.runAgain(student);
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
