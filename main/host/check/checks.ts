/** The Check screen: the game and rules to check against, the work that is waiting for Run, and the check that is open. */
import type { FoundWork, Interpreters, Language, Work } from '../../check/work';
import type { Game } from '../../engine/game';
import { writeRules } from '../../engine/house-rules';
import { groupBy } from '../../engine/lists';
import { randomSeed } from '../../engine/luck';
import { Refusal } from '../../engine/refusal';
import { setUp, type Setup } from '../../engine/setup';
import { count, quote } from '../../engine/words';
import type { Arcade } from '../arcade';
import { Playback, type Pace } from '../play/playback';
import { problemWith } from '../problem';
import { RulesForm, type RulesEdit } from '../rules-form';
import type { Storage } from '../storage/storage';
import { OpenCheck, type Checking } from './open-check';
import type { Programs } from './programs';
import { SavedChecks, type CheckHeading } from './saved-checks';
import { playthroughOf, Watching } from './watching';

const loadChecker = () => import('../../check');
const howToChoose = () => 'choose it in Settings';
const interpreterKey = (language: Language) => `${language}.txt`;

interface Source {
  paths: string[];
  isClass: boolean;
}

function titleOf({ paths }: Source): string {
  const [name = '', ...others] = paths.map((path) => /[^/\\]*(?=[/\\]*$)/.exec(path)?.[0]);
  return others.length > 0 ? `${name} and ${count(others.length, 'other')}` : name;
}

/** Every download from Canvas has one name, so a path can come to hold another class, with a namesake or two. */
function holdsItsClass({ isClass, roster }: CheckHeading, work: Work[]): boolean {
  const known = work.filter(({ student }) => roster.includes(student)).length;
  return !isClass || 2 * known >= Math.min(roster.length, work.length);
}

export class Checks {
  readonly form: RulesForm;
  /** Found, and waiting for Run. Nothing of it has been run. */
  pending?: Source & FoundWork & { title: string; looksLike?: string; javaCaution?: string };
  open?: OpenCheck;
  /** Whether the open check is on screen. It goes on running while it isn't. */
  isShown = false;
  student?: string;
  watching?: Watching;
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
    private readonly pace: () => Pace,
  ) {
    this.form = new RulesForm(games, storage.work, 'check rules');
    this.saved = new SavedChecks(storage);
    arcade.onMove(() => this.stopWatching());
  }

  setupOf({ game, rules }: CheckHeading): Setup {
    return setUp(this.games, { game, rules });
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
  async offer(source: Source): Promise<void> {
    if (source.paths.length === 0) return;
    const found = await this.find(source);
    const looksLike = await (await loadChecker()).guessGame(found.work);
    const javaCaution = await this.cautionAboutJava(found.work);
    if (looksLike && !this.isGameChosen) this.form.edit({ game: looksLike });
    this.pending = { ...source, ...found, title: titleOf(source), looksLike, javaCaution };
    this.show(false);
    this.arcade.go('check');
  }

  /** The same work checked for the same game is the same check, and keeps its edits. */
  async runPending(): Promise<void> {
    const { pending, form } = this;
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
      title,
      paths,
      isClass,
      roster: [],
      absent: [],
    };
    const open = await this.load(known ?? fresh);
    void this.arcade.follow(open.check(await this.checking(false), setup, work));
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
    this.stopWatching();
    void this.arcade.follow(open.check(checking, this.setupOf(open.heading), work, only));
  }

  async reopen(id: string): Promise<void> {
    const heading =
      id === this.open?.heading.id ? this.open.heading : (await this.saved.list()).find((one) => one.id === id);
    if (!heading) throw new Refusal('That check is no longer stored.');
    await this.load(heading);
    this.show(true);
  }

  /** A check of one program has no table to show first. */
  show(isShown: boolean, student?: string): void {
    const [only, ...others] = this.open?.present ?? [];
    this.stopWatching();
    this.isShown = isShown;
    this.student = isShown
      ? (student ?? (others.length === 0 && !this.open?.heading.isClass ? only : undefined))
      : undefined;
  }

  watch(rule: string): void {
    const { open, student = '' } = this;
    const script = open?.students.get(student)?.report?.rules.find((one) => one.rule === rule)?.script;
    const playthrough = open && script && playthroughOf(this.setupOf(open.heading), script);
    this.stopWatching();
    if (playthrough) this.watching = new Watching(rule, playthrough, new Playback(this.pace, this.arcade.publish));
  }

  stopWatching(): void {
    this.watching?.playback.pause();
    this.watching = undefined;
  }

  async delete(id: string): Promise<void> {
    if (id === this.open?.heading.id) {
      this.open.run?.cancel();
      this.show(false);
      this.open = undefined;
    }
    await this.saved.delete(id);
    this.revision++;
  }

  private async checking(usesOwnPython: boolean): Promise<Checking> {
    const [{ checkWork }, workshop, interpreters] = await Promise.all([
      loadChecker(),
      this.programs.workshop(),
      this.interpreters(),
    ]);
    return (request, ...rest) => checkWork(workshop, { ...request, interpreters, usesOwnPython }, ...rest);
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
    const students = await this.saved.loadStudents(heading);
    this.open?.run?.cancel();
    this.revision++;
    return (this.open = new OpenCheck(heading, students, this.saved, () => {
      this.revision++;
      if (this.arcade.screen === 'check') this.arcade.publish();
    }));
  }
}
