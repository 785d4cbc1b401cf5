/** The Write screen: a program for each assignment, and the run or check of the one that is up. */
import type { Item } from '../../check/intake/items';
import type { CodeLine, StudentReport } from '../../check/report';
import type { Language } from '../../check/work';
import type { Game } from '../../engine/game';
import { Refusal } from '../../engine/refusal';
import { describeSetup, type Setup } from '../../engine/setup';
import type { Arcade } from '../arcade';
import type { Checks } from '../check/checks';
import type { Platform } from '../platform';
import type { Pace } from '../play/playback';
import { RulesForm, type RulesEdit } from '../rules-form';
import type { Storage } from '../storage/storage';
import { Desk } from './desk';
import { emptyProgram, isJava, Program, tabNameOf } from './program';
import { ProgramFiles } from './program-files';
import { linesToEdit, ruleInHand, whatChanged, type Checked } from './results';
import type { Run, Runners } from './running';

const PREFIX = 'write/';

/** A student's program that their teacher has come to run. */
export interface Visit {
  setup: Setup;
  report: StudentReport;
  /** Their work as it was handed in, for its pictures and other files. */
  handedIn(): Promise<Item[]>;
}

export interface WriteServices {
  platform: Platform;
  arcade: Arcade;
  storage: Storage;
  pace: () => Pace;
  /** Write checks as Check does: on the same Java, and less the same rules. */
  checks: Pick<Checks, 'interpreters' | 'skippedIn'>;
}

export class Write {
  readonly form: RulesForm;
  visit?: Visit & { desk: Desk };
  run?: Run;
  checking?: AbortController;
  showsSheet = false;
  /** The line that the editor was last asked to bring into view. */
  pointer?: CodeLine & { cue: number };
  /** What would take the place of unsaved work, while the student is asked. */
  private replacement?: () => void;
  private readonly desks = new Map<string, Desk>();
  private readonly files: ProgramFiles;
  /** There only while the screen is up. */
  private runners?: Promise<Runners>;

  constructor(
    private readonly games: readonly Game[],
    private readonly services: WriteServices,
  ) {
    const { platform, arcade, storage } = services;
    this.form = new RulesForm(games, storage.work, 'write rules');
    this.files = new ProgramFiles(platform);
    arcade.onMove((from, to) => {
      if (from === 'write') void this.close();
      if (to === 'write') this.turnToDesk();
    });
  }

  get setup(): Setup {
    return this.visit?.setup ?? this.form.setup;
  }

  get desk(): Desk {
    return this.visit?.desk ?? this.deskFor(this.setup.game.id);
  }

  get skipped(): string[] {
    return this.services.checks.skippedIn(this.setup.game);
  }

  get wouldLoseWork(): boolean {
    const { settings, isBroken } = this.services.storage;
    return (!settings.current.keepGames || isBroken) && this.games.some(({ id }) => this.deskFor(id).hasUnsavedWork);
  }

  /** Brings up the screen, at an assignment or at a student's program. */
  enter(where?: RulesEdit | Visit): void {
    const { arcade } = this.services;
    const { desk } = this;
    this.visit = where && 'report' in where ? { ...where, desk: deskOf(where) } : undefined;
    if (where && 'game' in where) this.form.edit(where);
    if (arcade.screen !== 'write') arcade.go('write');
    else if (this.desk !== desk) this.turnToDesk();
  }

  /** Typing that was meant for an earlier text is dropped, since the editor is about to show the later one. */
  type(revision: number, name: string, text: string): void {
    const { desk } = this;
    if (this.visit || revision !== desk.revision) return;
    try {
      desk.update(name, { text });
    } catch (error) {
      desk.revise();
      throw error;
    }
  }

  startAfresh(language: Language): void {
    this.offer(this.setup.game.id, emptyProgram(this.setup.game.id, language));
  }

  /** The paths come from a dialog or a real drop, and never from a view. With a set-up, it is checked against that. */
  async open(paths: string[], checksAs?: Setup): Promise<void> {
    if (paths.length === 0) return;
    const { id } = (checksAs ?? this.setup).game;
    const items = await Promise.all(paths.map((path) => this.services.platform.programs.open(path, false)));
    const files = await (await import('./opening')).tabsOf(items, id);
    this.offer(id, { files, openedFrom: paths }, checksAs);
  }

  replaceUnsaved(): void {
    this.services.arcade.dialog = undefined;
    this.replacement?.();
    this.replacement = undefined;
  }

  async save(asksWhere: boolean): Promise<void> {
    if (this.visit) return;
    await this.files.save(this.desk, asksWhere);
    this.watchFiles();
  }

  settle(name: string, keepsOurs: boolean): void {
    this.files.settle(this.desk, name, keepsOurs);
    if (!keepsOurs) this.follow(this.check());
  }

  /** Takes up what another copy of the app has stored, and what another editor has saved. */
  async refresh(): Promise<void> {
    const { storage } = this.services;
    if (storage.settings.current.keepGames)
      await storage.work.takeUp(PREFIX, (name) => this.deskFor(name.slice(PREFIX.length)).revise());
    await this.takeUpFiles();
  }

  /** With a rule, it plays the game in which that rule goes wrong. */
  async start(rule?: string): Promise<void> {
    const { desk } = this;
    // The game that went wrong belongs to the program as it was checked.
    const current = () => (desk.checked && !this.isOutdated(desk.checked) ? desk.checked : undefined);
    if (rule !== undefined && !current()) await this.check(rule);
    const replay = current()?.report.rules.find((one) => one.rule === rule)?.replay;
    if (desk !== this.desk || (rule !== undefined && !replay)) return;

    const runners = await this.openRunners();
    if (!runners || desk !== this.desk) return;
    this.run?.stop();
    this.showsSheet = false;
    const onChange = (place?: CodeLine) => {
      if (this.run !== run) return;
      if (place) this.point(desk.find(place, run.sources));
      this.services.arcade.publish();
    };
    const run = runners.newRun(this.services.pace, onChange, replay && rule ? { rule, replay } : undefined);
    this.run = run;
    this.follow(run.play(this.workIn(desk).then(({ submission }) => submission)));
  }

  /** `rule` stays the one in hand, if it is still a problem. */
  async check(rule?: string): Promise<void> {
    if (this.visit) return;
    this.form.refuseIfWrong();
    this.checking?.abort();
    const checking = (this.checking = new AbortController());
    const { desk, setup } = this;
    const { files } = desk.program;
    // Its marks would stand in the editor beside the new ones.
    if (this.run?.showing || this.run?.hasMarkedLine) this.closeRun();
    this.services.arcade.publish();
    try {
      const [runners, { work, submission }] = await Promise.all([this.openRunners(), this.workIn(desk)]);
      const report = await runners?.check(
        { ...setup, skipped: this.skipped },
        work,
        submission.language,
        checking.signal,
      );
      if (!report || checking.signal.aborted) return;
      const news = desk.checked && whatChanged(desk.checked.report, report);
      desk.checked = { report, files, assignment: describeSetup(setup), news };
      this.choose(report.rules.find((one) => one.rule === rule && one.verdict !== 'followed')?.rule);
    } finally {
      if (this.checking === checking) this.checking = undefined;
    }
  }

  isOutdated({ files, assignment }: Checked): boolean {
    return !this.visit && (!this.desk.isStill(files) || assignment !== describeSetup(this.setup));
  }

  /** With no rule, it goes to the first problem. */
  choose(rule?: string): void {
    const { desk } = this;
    if (!desk.checked) return;
    desk.checked.chosen = rule;
    const inHand = ruleInHand(desk.checked);
    const [line] = inHand ? linesToEdit(inHand) : [];
    this.point(line && desk.find(line, desk.checked.files));
  }

  point(place?: CodeLine): void {
    if (!place) return;
    this.desk.show(place.file);
    this.pointer = { ...place, cue: (this.pointer?.cue ?? 0) + 1 };
  }

  stop(): void {
    this.run?.stop();
    this.checking?.abort();
    this.checking = undefined;
  }

  closeRun(): void {
    this.run?.stop();
    this.run = undefined;
  }

  hideStored(): void {
    this.services.storage.work.hideStored(PREFIX);
  }

  /** For when all that is stored has been deleted. The last checks go too, since they quote the programs. */
  forget(): void {
    this.desks.clear();
  }

  /** Ends all that runs or watches. */
  async close(): Promise<void> {
    const { runners } = this;
    this.stop();
    this.files.unwatch();
    this.run = this.runners = this.visit = this.replacement = undefined;
    await (await runners?.catch(() => undefined))?.close();
  }

  private deskFor(game: string): Desk {
    const desk =
      this.desks.get(game) ??
      new Desk(this.services.storage.work.slot(PREFIX + game, Program), emptyProgram(game, 'python'));
    this.desks.set(game, desk);
    return desk;
  }

  private offer(game: string, program: Program, checksAs?: Setup): void {
    const desk = this.deskFor(game);
    if (checksAs) this.form.follow(checksAs);
    this.enter({ game });
    this.replacement = () => {
      desk.replace(program);
      this.turnToDesk();
      if (checksAs) this.follow(this.check());
    };
    if (desk.hasUnsavedWork) this.services.arcade.dialog = 'replace-program';
    else this.replaceUnsaved();
  }

  /** Python starts while the student is still reading or typing. */
  private turnToDesk(): void {
    this.stop();
    this.run = this.pointer = undefined;
    this.watchFiles();
    this.follow(this.takeUpFiles());
    if (!isJava(this.desk.shown)) this.follow(this.openRunners().then((runners) => runners?.warmUp()));
  }

  private watchFiles(): void {
    if (this.services.arcade.screen === 'write') this.files.watch(this.desk, () => this.follow(this.takeUpFiles()));
  }

  private async takeUpFiles(): Promise<void> {
    const { desk } = this;
    const isUp = () => this.services.arcade.screen === 'write' && desk === this.desk;
    if (isUp() && (await this.files.takeUp(desk)) && isUp()) this.follow(this.check());
  }

  /** Undefined once the screen has been left. */
  private async openRunners(): Promise<Runners | undefined> {
    const { platform, arcade, checks } = this.services;
    if (arcade.screen !== 'write') return undefined;
    const opening = (this.runners ??= Promise.all([import('./running'), platform.programs.workshop()]).then(
      ([{ Runners }, workshop]) => new Runners(workshop, () => checks.interpreters()),
    ));
    const runners = await opening;
    return opening === this.runners ? runners : undefined;
  }

  private async workIn({ program, shown }: Desk) {
    const { setup, visit } = this;
    const [{ startOf, workOf }, opened] = await Promise.all([
      import('./opening'),
      visit ? visit.handedIn().catch(() => []) : this.files.stillThere(program.openedFrom),
    ]);
    const { files } = program;
    return workOf(files, visit ? files[0].name : startOf(files, shown.name, setup.game.id), opened, setup.game.id);
  }

  private follow(work: Promise<unknown>): void {
    void this.services.arcade.follow(work);
  }
}

/** It is never stored, and never changes. */
function deskOf({ setup, report }: Visit): Desk {
  const [first, ...rest] = report.sources.map(({ name, text }) => ({ name: tabNameOf(name), text, saved: text }));
  if (!first) throw new Refusal('This student has no program that can be run.');
  const desk = new Desk({ get: () => undefined, set: () => undefined }, { files: [first, ...rest], openedFrom: [] });
  desk.checked = { report, files: report.sources, assignment: describeSetup(setup) };
  return desk;
}
