/** One class's check, or one program's: its students, the teacher's edits, and the run that fills it in. */
import type { StudentReport } from '../../check/report';
import type { CheckRequest, Work } from '../../check/work';
import { distinct } from '../../engine/lists';
import type { Setup } from '../../engine/setup';
import { writeRules } from '../../engine/house-rules';
import type { CheckedStudent, CheckHeading, SavedChecks } from './saved-checks';

export type Checking = (
  request: Pick<CheckRequest, 'game' | 'rules' | 'work'>,
  onReport: (report: StudentReport) => void,
  signal: AbortSignal,
) => Promise<void>;

export interface Run {
  /** The students whose results are still to come. */
  waiting: Set<string>;
  total: number;
  cancel(): void;
}

export class OpenCheck {
  run?: Run;
  /** Changes when comments may have, other than by typing here. */
  reloads = 0;

  constructor(
    readonly heading: CheckHeading,
    readonly students: Map<string, CheckedStudent>,
    private readonly saved: SavedChecks,
    private readonly onChange: () => void,
  ) {}

  /** Those whose work was there the last time. The others' edits are kept, in case it comes back. */
  get present(): string[] {
    return this.heading.roster.filter((name) => !this.heading.absent.includes(name));
  }

  async edit(name: string, changes: CheckedStudent): Promise<void> {
    if (!this.heading.roster.includes(name)) return;
    const student = { ...this.students.get(name), ...changes };
    this.students.set(name, student);
    this.onChange();
    await this.saved.saveStudent(this.heading, name, student);
  }

  /** Takes up what another copy of the app has stored. */
  async reload(): Promise<void> {
    const later = await this.saved.laterHeading(this.heading);
    Object.assign(this.heading, later);
    const changed = await this.saved.loadStudents(this.heading, true);
    if (!later && changed.size === 0) return;
    for (const [name, student] of changed) this.students.set(name, student);
    this.reloads++;
    this.onChange();
  }

  async saveAll(): Promise<void> {
    await this.saved.saveHeading(this.heading);
    for (const [name, student] of this.students) await this.saved.saveStudent(this.heading, name, student);
  }

  /** Checks everyone in `work`, or only one of them. The promise is for the end of the run. */
  async check(checking: Checking, { game, rules }: Setup, all: Work[], only?: string): Promise<void> {
    this.run?.cancel();
    const { heading } = this;
    const names = all.map(({ student }) => student);
    heading.roster = distinct([...heading.roster, ...names]);
    heading.absent = heading.roster.filter((name) => !names.includes(name));
    Object.assign(heading, { rules: writeRules(rules), date: new Date().toISOString() });

    const work = all
      .filter(({ student }) => only === undefined || student === only)
      .map((one) => ({ ...one, startFrom: this.students.get(one.student)?.startFrom }));
    const abort = new AbortController();
    const run: Run = {
      waiting: new Set(work.map(({ student }) => student)),
      total: work.length,
      cancel: () => abort.abort(),
    };
    this.run = run;
    this.onChange();
    try {
      await this.saved.saveHeading(heading);
      await checking({ game: game.id, rules, work }, (report) => this.take(report, run), abort.signal);
    } finally {
      if (this.run === run) this.run = undefined;
      this.onChange();
    }
  }

  private take(report: StudentReport, run: Run): void {
    run.waiting.delete(report.student);
    const before = this.students.get(report.student)?.report;
    const earlier = before && Object.fromEntries(before.rules.map(({ rule, verdict }) => [rule, verdict]));
    void this.edit(report.student, { report, earlier });
  }
}
