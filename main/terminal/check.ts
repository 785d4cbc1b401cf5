/** `homeroom check`. It is loaded only when it is asked for. */
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { checkWork } from '../check/check-work';
import { feedbackNames, feedbackPage } from '../check/reports/feedback';
import { markSheet } from '../check/reports/marks';
import { overallVerdict, type StudentReport, type Verdict } from '../check/report';
import { writeCsv } from '../engine/csv';
import { describeSetup, type Setup } from '../engine/setup';
import { checkWritable, explain, writeUserFile } from '../node/files';
import { itemAt, openWorkshop } from '../node/programs';
import { findWork } from '../check/intake/find-work';
import { printDetails, printTable } from './check-report';
import { BROKEN, UNSURE, withFile } from './exit-status';
import { printError, printJson } from './output';
import { clearProgress, showProgress } from './progress';

export interface CheckOptions {
  class?: boolean;
  json?: boolean;
  csv?: string;
  feedback?: string;
  /** True for the one on PATH. */
  python?: string | true;
  java?: string;
}

const STATUSES: Record<Verdict, number> = { followed: 0, broken: BROKEN, unsure: UNSURE };

export async function check(setup: Setup, paths: string[], options: CheckOptions): Promise<void> {
  const { csv, feedback, python, java, class: isClass = false } = options;
  const { work, notes } = await withFile(async () => {
    // A mistyped place for the results shouldn't come to light only after the whole class has been checked.
    const found = await findWork(await Promise.all(paths.map((path) => itemAt(path, isClass))), isClass);
    if (csv !== undefined) await checkWritable(csv);
    if (feedback !== undefined)
      await mkdir(feedback, { recursive: true }).catch((error: unknown) => explain(error, 'make', feedback));
    return found;
  });
  for (const note of notes) printError(note);
  const pageNames = feedbackNames(work.map(({ student }) => student));
  let writing = Promise.resolve();
  const reports: StudentReport[] = [];
  let [done, printed] = [0, 0];

  const onReport = (report: StudentReport, index: number) => {
    if (feedback !== undefined) {
      writing = writing.then(() =>
        writeUserFile(join(feedback, pageNames[index] ?? ''), feedbackPage({ report }, describeSetup(setup))),
      );
      // A failure is reported once the class is done.
      writing.catch(() => undefined);
    }
    // The drawings are only for the pages, and would make memory grow with the class.
    reports[index] = { ...report, drawings: undefined };
    clearProgress();
    for (let next = reports[printed]; options.json && next; next = reports[++printed]) {
      const rules = next.rules.map((rule) => ({ ...rule, replay: undefined }));
      printJson({ type: 'check', ...next, rules, sources: undefined, files: undefined });
    }
    showProgress(++done / work.length, `${done} of ${work.length}`);
  };
  // Closing the terminal has to end the students' programs too, which happens on the way out.
  for (const signal of ['SIGTERM', 'SIGHUP'] as const)
    process.prependOnceListener(signal, () => process.exit(signal === 'SIGHUP' ? 129 : 143));

  showProgress(0, `0 of ${work.length}`);
  const howToChoose = (language: string) => `give its path with --${language}`;
  const interpreters = { python: python === true ? undefined : python, java, howToChoose };
  const request = { game: setup.game.id, rules: setup.rules, work, interpreters, usesOwnPython: python !== undefined };
  await checkWork(openWorkshop(), request, onReport);
  clearProgress();

  process.exitCode = STATUSES[overallVerdict(reports)];
  if (!options.json) {
    if (reports.length > 1) printTable(setup, reports);
    for (const report of reports) printDetails(setup, report, reports.length > 1);
  }
  await withFile(async () => {
    if (csv !== undefined) await writeUserFile(csv, writeCsv(markSheet(reports.map((report) => ({ report })))));
    await writing;
  });
}
