/** `homeroom check`. It is loaded only when it is asked for. */
import { join } from 'node:path';
import { checkWork } from '../check/check-work';
import { openSheet } from '../check/gradebook/sheet';
import { findWork } from '../check/intake/find-work';
import { readSubmission } from '../check/intake/submission';
import type { Marked } from '../check/marking/marks';
import { rubricFor, totalOf } from '../check/marking/rubric';
import { readRubric } from '../check/marking/rubric-file';
import { findSamePrograms } from '../check/marking/same-programs';
import { overallVerdict, type StudentReport, type Verdict } from '../check/report';
import { feedbackNames, feedbackPage } from '../check/reports/feedback';
import { markSheet } from '../check/reports/mark-sheet';
import { returnZip } from '../check/reports/return-zip';
import { readSkipped } from '../check/rule-names';
import type { Work } from '../check/work';
import { writeCsv } from '../engine/csv';
import type { Game } from '../engine/game';
import { Refusal } from '../engine/refusal';
import { describeSetup, type Setup } from '../engine/setup';
import { either, quote } from '../engine/words';
import { checkerFor } from '../games/checkers';
import { writeUserFile } from '../node/files';
import { itemAt, openWorkshop } from '../node/programs';
import { fileAt, markSheetAt, pagesAt, refuseOverwrites, returnZipAt, stampFor } from './check-exports';
import { gradebookExport, type GradebookFlags } from './check-gradebook';
import { jsonOf, printDetails, printTable } from './check-report';
import { BROKEN, UNSURE, withFile } from './exit-status';
import { printError, printJson } from './output';
import { clearProgress, showProgress } from './progress';

export interface CheckOptions extends Partial<GradebookFlags> {
  class?: boolean;
  json?: boolean;
  skip?: string[];
  rubric?: string;
  csv?: string;
  feedback?: string;
  return?: string;
  /** True for the one on PATH. */
  python?: string | true;
  java?: string;
}

const STATUSES: Record<Verdict, number> = { followed: 0, broken: BROKEN, unsure: UNSURE };

function gradebookFlags({ gradebook, marks, column, nameColumn }: CheckOptions): GradebookFlags | undefined {
  if (gradebook !== undefined && marks !== undefined) return { gradebook, marks, column, nameColumn };
  if ([gradebook, marks, column, nameColumn].every((flag) => flag === undefined)) return undefined;
  throw new Refusal('To fill in a gradebook, give both --gradebook, which is read, and --marks, which is written.');
}

async function findAll({ id }: Game, paths: string[], isClass: boolean) {
  const all = { work: [] as Work[], stamps: [] as string[], notes: [] as string[] };
  for (const path of paths) {
    const { work, notes } = await findWork([await itemAt(path, isClass)], isClass);
    all.work.push(...work);
    all.notes.push(...notes);
    all.stamps.push(...(await Promise.all(work.map((one) => stampFor(id, path, one)))));
  }
  return all;
}

/** A gradebook needs marks, so it takes even shares where no rubric is given. */
async function chooseRubric(game: Game, skipped: string[], options: CheckOptions, notes: string[]) {
  if (options.rubric === undefined && options.gradebook === undefined) return undefined;
  const given =
    options.rubric === undefined ? undefined : readRubric(await openSheet(await fileAt(options.rubric)), game);
  const rubric = rubricFor(game, skipped, given);
  const own = rubric.filter(({ isOwn, points }) => isOwn && points > 0).map(({ name }) => quote(name));
  if (!given) notes.push(`With no --rubric, the rules have even shares of ${totalOf(rubric)} points.`);
  if (own.length > 0)
    notes.push(
      `The checker has no rule called ${either(own)}, and only the app can decide such a row, so nobody gets a mark.`,
    );
  return rubric;
}

/** Everything that can be refused, so that it doesn't come to light only after the whole class has been checked. */
async function prepare(game: Game, paths: string[], skipped: string[], options: CheckOptions, flags?: GradebookFlags) {
  const { work, stamps, notes } = await findAll(game, paths, options.class ?? false);
  const rubric = await chooseRubric(game, skipped, options, notes);
  const gradebook = flags && (await gradebookExport(game, work, flags));
  const names = feedbackNames(work.map(({ student }) => student));
  const pages = stamps.map((stamp, index) => ({ stamp, name: names[index] ?? '' }));
  const exports = [
    ...(options.csv === undefined ? [] : [markSheetAt(options.csv)]),
    ...(options.return === undefined ? [] : [returnZipAt(options.return)]),
    ...(gradebook ? [gradebook] : []),
    ...(options.feedback === undefined ? [] : await pagesAt(options.feedback, pages)),
  ];
  await refuseOverwrites(exports, [...paths, ...[options.rubric, options.gradebook].flatMap((path) => path ?? [])]);
  return { work, notes, rubric, gradebook, pages };
}

/** Read ahead of the check, so that each line of JSON can be printed as soon as its student is done. */
async function sameProgramsIn(game: Game, work: Work[]): Promise<string[][]> {
  if (work.length < 2) return [];
  const students = [];
  for (const one of work) {
    const { sources } = await readSubmission(one, checkerFor(game.id).clues).catch(() => ({ sources: [] }));
    students.push({ student: one.student, sources });
  }
  return findSamePrograms(students);
}

export async function check(setup: Setup, paths: string[], options: CheckOptions): Promise<void> {
  const { game, rules } = setup;
  const { csv, feedback, python, java } = options;
  const [skipped, flags] = [readSkipped(game, options.skip ?? []), gradebookFlags(options)];
  const { work, notes, rubric, gradebook, pages } = await withFile(() => prepare(game, paths, skipped, options, flags));
  for (const note of notes) printError(note);
  const sameAs = await sameProgramsIn(game, work);
  let writing = Promise.resolve();
  const students: Marked[] = [];
  let [done, printed] = [0, 0];

  const onReport = (report: StudentReport, index: number) => {
    const page = pages[index];
    if (feedback !== undefined && page) {
      const text = () => feedbackPage({ report, rubric }, describeSetup(setup), page.stamp);
      writing = writing.then(() => writeUserFile(join(feedback, page.name), text()));
      // A failure is reported once the class is done.
      writing.catch(() => undefined);
    }
    // The drawings are only for pages, and would make memory grow with the class.
    students[index] = { report: options.return === undefined ? { ...report, drawings: undefined } : report, rubric };
    clearProgress();
    for (let next = students[printed]; options.json && next; next = students[++printed])
      printJson(jsonOf(next, sameAs[printed] ?? []));
    showProgress(++done / work.length, `${done} of ${work.length}`);
  };
  // Closing the terminal has to end the students' programs too, which happens on the way out.
  for (const signal of ['SIGTERM', 'SIGHUP'] as const)
    process.prependOnceListener(signal, () => process.exit(signal === 'SIGHUP' ? 129 : 143));

  showProgress(0, `0 of ${work.length}`);
  const howToChoose = (language: string) => `give its path with --${language}`;
  const interpreters = { python: python === true ? undefined : python, java, howToChoose };
  const request = { game: game.id, rules, skipped, work, interpreters, usesOwnPython: python !== undefined };
  await checkWork(openWorkshop(), request, onReport);
  clearProgress();

  process.exitCode = STATUSES[overallVerdict(students.map(({ report }) => report))];
  if (!options.json) {
    if (students.length > 1) printTable(setup, students, sameAs);
    for (const marked of students) printDetails(setup, marked, students.length > 1);
  }
  await withFile(async () => {
    if (csv !== undefined) await writeUserFile(csv, writeCsv(markSheet(students, sameAs)));
    const news = gradebook && rubric ? await gradebook.write(students, totalOf(rubric)) : [];
    if (options.return !== undefined) {
      const returned = await returnZip(students, describeSetup(setup));
      await writeUserFile(options.return, returned.bytes);
      news.push(...returned.news);
    }
    for (const line of news) printError(line);
    await writing;
  });
}
