/** The Check screen: the game and rules to check against, the work that is waiting for Run, and the check that is open. */
import * as v from 'valibot';
import type { Sheet } from '../../check/gradebook/sheet';
import { isFolder } from '../../check/intake/items';
import type { Rubric } from '../../check/marking/rubric';
import { checkedRules, readSkipped } from '../../check/rule-names';
import { isSameClass, type FoundWork, type Interpreters, type Language, type Work } from '../../check/work';
import type { Game } from '../../engine/game';
import { writeRules } from '../../engine/house-rules';
import { groupBy } from '../../engine/lists';
import { randomSeed } from '../../engine/luck';
import { Refusal } from '../../engine/refusal';
import { setUp, type Setup } from '../../engine/setup';
import { count, quote } from '../../engine/words';
import type { Arcade } from '../arcade';
import { problemWith } from '../problem';
import { RulesForm, type RulesEdit } from '../rules-form';
import type { Storage } from '../storage/storage';
import { OpenCheck, type Checking } from './open-check';
import type { Programs } from './programs';
import { SavedChecks, StoredRubric, type CheckHeading } from './saved-checks';

const loadChecker = () => import('../../check');
const howToChoose = () => 'choose it in Settings';
const interpreterKey = (language: Language) => `${language}.txt`;

/** What can stand in the place of a class's table. */
export const PANELS = ['rubric', 'gradebook'] as const;
export type Panel = (typeof PANELS)[number];

interface Source {
  paths: string[];
  isClass: boolean;
}

function titleOf({ paths }: Source): string {
  const [name = '', ...others] = paths.map((path) => /[^/\\]*(?=[/\\]*$)/.exec(path)?.[0]);
  return others.length > 0 ? `${name} and ${count(others.length, 'other')}` : name;
}

const holdsItsClass = ({ isClass, roster }: CheckHeading, work: Work[]) =>
  !isClass ||
  isSameClass(
    roster,
    work.map(({ student }) => student),
  );

export class Checks {
  readonly form: RulesForm;
  /** Found, and waiting for Run. Nothing of it has been run. */
  pending?: Source & FoundWork & { title: string; looksLike?: string; javaCaution?: string };
  open?: OpenCheck;
  /** Whether the open check is on screen. It goes on running while it isn't. */
  isShown = false;
  student?: string;
  panel?: Panel;
  /** Changes whenever a report, an edit or the list of checks does. */
  revision = 0;
  readonly saved: SavedChecks;
  private chosen: Partial<Record<Language, string>> = {};
  /** Until the teacher has picked a game, the work's own words pick it. */
  private isGameChosen = false;

  constructor(
    private readonly games: readonly Game[],
    readonly programs: Programs,
    private readonly arcade: Arcade,
    private readonly storage: Storage,
  ) {
    this.form = new RulesForm(games, storage.work, 'check rules');
    this.saved = new SavedChecks(storage);
  }

  /** For a request that means nothing without one. */
  get opened(): OpenCheck {
    if (!this.open) throw new Refusal('No check is open.');
    return this.open;
  }

  /** The rules that the next check of the chosen game leaves out. */
  get skipped(): string[] {
    return this.skippedIn(this.form.setup.game);
  }

  skippedIn(game: Game): string[] {
    return checkedRules(game).filter((rule) => this.skippedSlot(game).get()?.includes(rule));
  }

  skip(rule: string, isSkipped: boolean): void {
    const { game } = this.form.setup;
    const others = this.skipped.filter((other) => other !== rule);
    this.skippedSlot(game).set(readSkipped(game, isSkipped ? [...others, rule] : others));
  }

  /** It is the open check's from now on, and the one that the game's next check starts with. Others keep their own. */
  useRubric(rubric?: Rubric): Promise<void> {
    const { opened } = this;
    this.rubricSlot(opened.game).set(rubric);
    return opened.editClass({ rubric });
  }

  async chooseSheet(): Promise<Sheet | undefined> {
    const [path] = await this.programs.choosePaths('csv');
    const item = path === undefined ? undefined : await this.programs.open(path, false);
    return item && !isFolder(item) ? (await import('../../check/gradebook/sheet')).openSheet(item) : undefined;
  }

  /** The work isn't stored, so it is read again from where it was. */
  async workOf(student: string): Promise<Work | undefined> {
    return (await this.find(this.opened.heading)).work.find((one) => one.student === student);
  }

  /** For a file that the app can't show. */
  async openFile(student: string, name: string): Promise<void> {
    const work = await this.workOf(student);
    const file = work && (await (await loadChecker()).listWork(work)).files.find((one) => one.name === name);
    if (!file) throw new Refusal(`${quote(name)} is no longer in this work.`);
    await this.programs.openCopy(name.replace(/.*\//, ''), await file.read());
  }

  async interpreters(): Promise<Interpreters> {
    const [python, java] = await Promise.all(
      (['python', 'java'] as const).map(
        async (language) =>
          (this.chosen[language] ?? (await this.storage.notes.read(interpreterKey(language)))) || undefined,
      ),
    );
    return { python, java, howToChoose };
  }

  /** An empty path goes back to the one on PATH. */
  async chooseInterpreter(language: Language, path: string): Promise<void> {
    if (path) await this.programs.findInterpreter?.(language, { [language]: path, howToChoose });
    this.chosen = { ...this.chosen, [language]: path };
    await this.storage.notes.writeSetting(interpreterKey(language), path);
  }

  choose(edit: RulesEdit): void {
    this.form.edit(edit);
    this.isGameChosen = true;
  }

  /** The paths come from a dialog or a real drop, and never from a view. */
  async offer(paths: string[]): Promise<void> {
    if (paths.length === 0) return;
    const source = { paths, isClass: true };
    const found = await this.find(source);
    const looksLike = await this.guessGame(found.work);
    const javaCaution = await this.cautionAboutJava(found.work);
    this.pending = { ...source, ...found, title: titleOf(source), looksLike, javaCaution };
    this.show(false);
    this.arcade.go('check');
  }

  /** What one program is to be checked against, in Write. */
  async setupFor(paths: string[]): Promise<Setup> {
    await this.guessGame((await this.find({ paths, isClass: false })).work);
    this.form.refuseIfWrong();
    return this.form.setup;
  }

  /** The same work checked for the same game is the same check, and keeps its edits. */
  async runPending(): Promise<void> {
    const { pending, form, skipped } = this;
    if (!pending) return;
    form.refuseIfWrong();
    const { setup } = form;
    this.pending = undefined;
    const { paths, isClass, title, work } = pending;
    const isSame = (other: CheckHeading) =>
      other.game === setup.game.id &&
      other.isClass === isClass &&
      other.paths.join('\n') === paths.join('\n') &&
      holdsItsClass(other, work);
    const known = [...(this.open ? [this.open.heading] : []), ...(await this.saved.list())].find(isSame);
    const fresh = {
      id: randomSeed(),
      date: '',
      game: setup.game.id,
      rules: writeRules(setup.rules),
      skipped,
      title,
      paths,
      isClass,
      roster: [],
      absent: [],
    };
    const open = await this.load(known ?? fresh);
    const rubric = this.rubricSlot(setup.game).get();
    if (!known && rubric) await open.editClass({ rubric });
    void this.arcade.follow(open.check(await this.checking(false), setup, skipped, work));
    this.show(true);
  }

  /** The machine's own Python is for one run, so that work handed in later never meets it unseen. */
  async runAgain(only?: string, usesOwnPython = false): Promise<void> {
    const { open } = this;
    if (!open) return;
    if (open.run && only !== undefined) throw new Refusal('Wait for this check to finish, or cancel it.');
    const [{ work }, checking] = await Promise.all([this.find(open.heading), this.checking(usesOwnPython)]);
    if (!holdsItsClass(open.heading, work))
      throw new Refusal(
        `${quote(open.heading.title)} now holds other students. Go to All checks, and check it as a new class.`,
      );
    void this.arcade.follow(open.check(checking, open.setup, open.heading.skipped, work, only));
  }

  async reopen(id: string): Promise<void> {
    const heading =
      id === this.open?.heading.id ? this.open.heading : (await this.saved.list()).find((one) => one.id === id);
    if (!heading) throw new Refusal('That check is no longer stored.');
    await this.load(heading);
    this.show(true);
  }

  show(isShown: boolean, student?: string): void {
    this.panel = undefined;
    this.isShown = isShown;
    this.student = isShown ? student : undefined;
  }

  showPanel(panel?: Panel): void {
    this.show(true);
    this.panel = panel;
  }

  async delete(id: string): Promise<void> {
    if (id === this.open?.heading.id) this.close();
    await this.saved.delete(id);
    this.revision++;
  }

  async deleteAll(): Promise<void> {
    this.close();
    this.pending = undefined;
    await this.saved.deleteAll();
    this.revision++;
  }

  private close(): void {
    this.open?.run?.cancel();
    this.show(false);
    this.open = undefined;
  }

  private skippedSlot({ id }: Game) {
    return this.storage.work.slot(`skipped rules ${id}`, v.array(v.string()));
  }

  private rubricSlot({ id }: Game) {
    return this.storage.work.slot(`rubric ${id}`, StoredRubric);
  }

  private async checking(usesOwnPython: boolean): Promise<Checking> {
    const [{ checkWork }, workshop, interpreters] = await Promise.all([
      loadChecker(),
      this.programs.workshop(),
      this.interpreters(),
    ]);
    return (request, ...rest) => checkWork(workshop, { ...request, interpreters, usesOwnPython }, ...rest);
  }

  private async guessGame(work: Work[]): Promise<string | undefined> {
    const looksLike = await (await loadChecker()).guessGame(work);
    if (looksLike && !this.isGameChosen) this.form.edit({ game: looksLike });
    return looksLike;
  }

  private async cautionAboutJava(work: Work[]): Promise<string | undefined> {
    const { holdsJava, NEEDS_DESKTOP } = await loadChecker();
    const { findInterpreter } = this.programs;
    if (!(await holdsJava(work))) return undefined;
    if (!findInterpreter) return `Some of this work is in Java. ${NEEDS_DESKTOP}`;
    const problem = await problemWith(async () => findInterpreter('java', await this.interpreters()));
    return problem
      ? `Some of this work is in Java, and can't be checked yet. ${problem.text}`
      : "Some of this work is in Java, which runs on this computer's own JDK. It is kept from files, programs and the network, but isn't sealed.";
  }

  /** Two programs of one name, from different folders, are told apart by number. */
  private async find({ paths, isClass }: Source): Promise<FoundWork> {
    const items = await Promise.all(paths.map((path) => this.programs.open(path, isClass)));
    const { work, notes } = await (await loadChecker()).findWork(items, isClass);
    const namesakes = groupBy(work, ({ student }) => student);
    const numbered = work.map((one) => {
      const place = namesakes.get(one.student)?.indexOf(one) ?? 0;
      return place > 0 ? { ...one, student: `${one.student} (${place + 1})` } : one;
    });
    return { work: numbered, notes };
  }

  private async load(heading: CheckHeading): Promise<OpenCheck> {
    if (this.open?.heading.id === heading.id) return this.open;
    const { game } = setUp(this.games, { game: heading.game, rules: heading.rules });
    const contents = await this.saved.load(heading);
    this.open?.run?.cancel();
    this.revision++;
    return (this.open = new OpenCheck(game, heading, contents, this.saved, () => {
      this.revision++;
      if (this.arcade.screen === 'check') this.arcade.publish();
    }));
  }
}
