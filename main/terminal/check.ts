/** `homeroom check`. It is loaded only when it is asked for. */
import { overallVerdict, type StudentReport, type Verdict } from '../check/report';
import type { Setup } from '../engine/setup';
import { checkWork } from '../node/programs/check-work';
import { findWork } from '../node/programs/work';
import { printDetails, printTable } from './check-report';
import { BROKEN, UNSURE, withFile } from './exit-status';
import { printJson } from './output';
import { clearProgress, showProgress } from './progress';

export interface CheckOptions {
  class?: boolean;
  json?: boolean;
  python?: string;
  java?: string;
}

const STATUSES: Record<Verdict, number> = { followed: 0, broken: BROKEN, unsure: UNSURE };

export async function check(setup: Setup, paths: string[], options: CheckOptions): Promise<void> {
  const found = await withFile(() => Promise.all(paths.map((path) => findWork(path, options.class ?? false))));
  const work = found.flat();
  const reports: StudentReport[] = [];
  let [done, printed] = [0, 0];

  const onReport = (report: StudentReport, index: number) => {
    // The drawings are for the window, and would make memory grow with the class.
    reports[index] = { ...report, drawings: undefined };
    clearProgress();
    for (let next = reports[printed]; options.json && next; next = reports[++printed]) {
      printJson({ type: 'check', ...next, sources: undefined });
    }
    showProgress(++done / work.length, `${done} of ${work.length}`);
  };
  // Closing the terminal has to end the students' programs too, which happens on the way out.
  for (const signal of ['SIGTERM', 'SIGHUP'] as const)
    process.once(signal, () => process.exit(signal === 'SIGHUP' ? 129 : 143));

  showProgress(0, `0 of ${work.length}`);
  const { python, java } = options;
  await checkWork({ game: setup.game.id, rules: setup.rules, work, interpreters: { python, java } }, onReport);
  clearProgress();

  process.exitCode = STATUSES[overallVerdict(reports)];
  if (options.json) return;
  if (reports.length > 1) printTable(setup, reports);
  for (const report of reports) printDetails(setup, report, reports.length > 1);
}
