/** One class's check, or one program's: the checker's results, the teacher's edits, and the run that fills it in. */
import type { Choices, Gradebook } from '../../check/gradebook/gradebook';
import type { Marked } from '../../check/marking/marks';
import { rubricFor, type Rubric } from '../../check/marking/rubric';
import { findSamePrograms } from '../../check/marking/same-programs';
import type { StudentReport } from '../../check/report';
import type { CheckRequest, Work } from '../../check/work';
import type { Game } from '../../engine/game';
import { writeRules } from '../../engine/house-rules';
import { distinct } from '../../engine/lists';
import { setUp, type Setup } from '../../engine/setup';
import type { CheckContents, CheckHeading, ClassEdits, Edits, Result, SavedChecks } from './saved-checks';

export type Checking = (
  request: Pick<CheckRequest, 'game' | 'rules' | 'skipped' | 'work'>,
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
  readonly results: Map<string, Result>;
  readonly edits: Map<string, Edits>;
  classEdits: ClassEdits;
  /** What even shares or a file last took the place of, for Undo. */
  replacedRubric?: Rubric;
  /** The one that is being filled in. It holds other marks too, so it is never stored. */
  gradebook?: { book: Gradebook; choices: Choices };

  constructor(
    readonly game: Game,
    readonly heading: CheckHeading,
    contents: CheckContents,
    private readonly saved: SavedChecks,
    private readonly onChange: () => void,
  ) {
    this.results = contents.results;
    this.edits = contents.edits;
    this.classEdits = contents.classEdits ?? {};
  }

  get setup(): Setup {
    return setUp([this.game], { game: this.game.id, rules: this.heading.rules });
  }

  /** Those whose work was there the last time. The others' edits are kept, in case it comes back. */
  get present(): string[] {
    return this.heading.roster.filter((name) => !this.heading.absent.includes(name));
  }

  /** A stored check of one program, from before Write took those over, has no mark. */
  get isMarked(): boolean {
    return this.heading.isClass || this.present.length > 1;
  }

  get rubric(): Rubric {
    return rubricFor(this.game, this.heading.skipped, this.classEdits.rubric);
  }

  /** Everyone who is present and has a result. */
  get students(): Marked[] {
    const { slipComments } = this.classEdits;
    const rubric = this.isMarked ? this.rubric : undefined;
    return this.present.flatMap((name) => {
      const report = this.results.get(name)?.report;
      return report ? { ...this.edits.get(name), report, rubric, slipComments } : [];
    });
  }

  /** For each of `students`, the others whose program is the same. */
  get sameAs(): string[][] {
    return findSamePrograms(this.students.map(({ report }) => report));
  }

  async edit(name: string, changes: Edits): Promise<void> {
    if (!this.heading.roster.includes(name)) return;
    const edits = { ...this.edits.get(name), ...changes };
    this.edits.set(name, edits);
    this.onChange();
    await this.saved.saveEdits(this.heading, name, edits);
  }

  async editClass(changes: ClassEdits): Promise<void> {
    this.classEdits = { ...this.classEdits, ...changes };
    this.onChange();
    await this.saved.saveClassEdits(this.heading, this.classEdits);
  }

  fillIn(gradebook: OpenCheck['gradebook']): void {
    this.gradebook = gradebook;
    this.onChange();
  }

  /** Takes up what another copy of the app has stored. */
  async reload(): Promise<void> {
    const later = await this.saved.laterHeading(this.heading);
    Object.assign(this.heading, later);
    const { results, edits, classEdits } = await this.saved.load(this.heading, true);
    if (!later && !classEdits && results.size + edits.size === 0) return;
    for (const [name, result] of results) this.results.set(name, result);
    for (const [name, edited] of edits) this.edits.set(name, edited);
    this.classEdits = classEdits ?? this.classEdits;
    this.reloads++;
    this.onChange();
  }

  async saveAll(): Promise<void> {
    const { saved, heading, classEdits } = this;
    await saved.saveHeading(heading);
    if (Object.keys(classEdits).length > 0) await saved.saveClassEdits(heading, classEdits);
    for (const [name, edits] of this.edits) await saved.saveEdits(heading, name, edits);
    for (const [name, result] of this.results) await saved.saveResult(heading, name, result);
  }

  /** Checks everyone in `all`, or only one of them. The promise is for the end of the run. */
  async check(checking: Checking, { rules }: Setup, skipped: string[], all: Work[], only?: string): Promise<void> {
    this.run?.cancel();
    const { heading } = this;
    const names = all.map(({ student }) => student);
    heading.roster = distinct([...heading.roster, ...names]);
    heading.absent = heading.roster.filter((name) => !names.includes(name));
    Object.assign(heading, { rules: writeRules(rules), skipped, date: new Date().toISOString() });

    const work = all
      .filter(({ student }) => only === undefined || student === only)
      .map((one) => ({ ...one, startFrom: this.edits.get(one.student)?.startFrom }));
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
      await checking({ game: this.game.id, rules, skipped, work }, (report) => this.take(report, run), abort.signal);
    } finally {
      if (this.run === run) this.run = undefined;
      this.onChange();
    }
  }

  private take(report: StudentReport, run: Run): void {
    run.waiting.delete(report.student);
    const before = this.results.get(report.student)?.report;
    const earlier = before && Object.fromEntries(before.rules.map(({ rule, verdict }) => [rule, verdict]));
    this.results.set(report.student, { report, earlier });
    this.onChange();
    void this.saved.saveResult(this.heading, report.student, { report, earlier });
  }
}
