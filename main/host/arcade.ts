/** All of the app's state, and the snapshot of it that every view draws. */
import type { Game } from '../engine/game';
import { Refusal } from '../engine/refusal';
import type { SavedGame } from '../engine/saved-game';
import { setUp } from '../engine/setup';
import { Coach } from './coach';
import { History } from './history';
import { Keeper } from './keeper';
import { Lab, type LabView } from './lab';
import { Library, type Shelf } from './library';
import { OpenGames } from './open-games';
import type { Platform } from './platform';
import { DEFAULT_SETTINGS, loadSettings, saveSettings, type Settings } from './settings';
import type { Pace } from './show';
import { Table } from './table';
import { viewOf, type TableView } from './table-view';

export const SCREENS = ['home', 'game', 'history', 'odds'] as const;
export const DIALOGS = ['settings', 'help', 'about', 'setup', 'code', 'share', 'review', 'delete-all'] as const;

export interface Snapshot {
  screen: (typeof SCREENS)[number];
  dialog?: (typeof DIALOGS)[number];
  settings: Settings;
  /** The game on stage, or the one that was there last. */
  table?: TableView;
  /** The games that have an unfinished playthrough. */
  resumable: string[];
  lab?: LabView;
  /** Changes whenever the stored games do. */
  libraryRevision: number;
  notice?: { tone: 'info' | 'error'; text: string; outlastsScreen?: boolean };
  isSavingBroken: boolean;
}

/** With no animation the pauses stay: they are part of the rap's rules, and Skip ends them. */
const PACES: Record<Settings['speed'], Pace> = {
  slow: { pause: 1.5, motion: 1.5 },
  normal: { pause: 1, motion: 1 },
  fast: { pause: 0.5, motion: 0.5 },
  none: { pause: 1, motion: 0 },
};

export class Arcade {
  screen: Snapshot['screen'] = 'home';
  dialog: Snapshot['dialog'];
  notice: Snapshot['notice'];
  settings = DEFAULT_SETTINGS;
  prefersReducedMotion = false;
  /** The game on stage, or the one that was there last. */
  table?: Table;
  readonly library: Library;
  readonly history: History;
  readonly coach: Coach;
  readonly lab: Lab;
  readonly openGames = new OpenGames();

  /** Its subjects are a game's shelf, or the name of a setting. */
  private readonly keeper = new Keeper<Shelf | string>({
    onBreak: (error) => this.platform.logError(error),
    onMend: () => this.publish(),
  });
  private libraryRevision = 0;
  private queue: Promise<unknown>;

  constructor(
    readonly games: readonly Game[],
    readonly platform: Platform,
    private readonly onSnapshot: (snapshot: Snapshot) => void,
  ) {
    this.library = new Library(platform.store, games, {
      onChange: (name) => {
        this.libraryRevision++;
        this.history.forget(name);
      },
      onSetAside: () => this.tellOfDamage('A stored game'),
    });
    this.history = new History(this.library, games);
    this.coach = new Coach(platform.startWorker);
    this.lab = new Lab(setUp(games, { game: games.find(({ odds }) => odds)?.id ?? '' }), platform, () => {
      if (this.screen === 'odds') this.publish();
    });
    this.queue = this.restore();
  }

  /** Changes are made one at a time, so that each answer is saved before the next is taken. */
  inTurn<Result>(change: () => Result | Promise<Result>): Promise<Result> {
    const result = this.queue.then(change);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Waits for work that no caller waits for, then shows how it went. */
  async follow(work: Promise<unknown>): Promise<void> {
    await work.catch((error: unknown) => this.report(error));
    this.publish();
  }

  report(error: unknown): void {
    if (error instanceof Refusal) return this.warn(error.message);
    this.platform.logError(error);
    this.warn('Something went wrong that should not have. Your games are safe, and you can keep playing.');
  }

  publish(): void {
    const { screen, dialog, settings, table, notice, libraryRevision } = this;
    this.onSnapshot({
      screen,
      dialog,
      settings,
      table: table && viewOf(table, this.coach),
      resumable: this.games.filter((game) => this.openGames.isWorthResuming(game)).map(({ id }) => id),
      lab: screen === 'odds' ? this.lab.view : undefined,
      libraryRevision,
      notice,
      isSavingBroken: this.keeper.isBroken,
    });
    if (table && this.coach.wantsToStudy(table.playthrough)) void this.follow(this.coach.study(table.playthrough));
  }

  go(screen: Snapshot['screen'], table = this.table): void {
    if (screen !== this.screen || table !== this.table) this.table?.leave();
    if (screen === 'odds' && this.screen === 'game' && table) this.lab.suggest(table.playthrough.setup);
    this.table = table;
    this.screen = screen === 'game' && !table ? 'home' : screen;
    this.dialog = undefined;
    if (!this.notice?.outlastsScreen) this.notice = undefined;
  }

  /** Opens a playthrough. The one that it replaces is already in History. */
  lay(saved: SavedGame, shelf: Shelf = {}): Table {
    const table: Table = new Table(saved, {
      pace: () => ({ ...PACES[this.settings.speed], ...(this.prefersReducedMotion && { motion: 0 }) }),
      save: async (latest) => {
        this.openGames.bringForward(table);
        if (this.settings.keepGames) await this.keeper.keep(shelf, () => this.library.save(shelf, latest));
      },
      inTurn: (change) => void this.follow(this.inTurn(change)),
      onTick: () => this.publish(),
    });
    this.openGames.add(table, shelf);
    return table;
  }

  /** Closes games that are about to be deleted, so that nothing stores them again. */
  async closeGames(isDeleted: (shelf: Shelf) => boolean): Promise<void> {
    await this.keeper.drop((subject) => typeof subject !== 'string' && isDeleted(subject));
    this.openGames.close(isDeleted);
    if (!this.table || !isDeleted(this.openGames.shelfOf(this.table))) return;
    this.table.leave();
    this.table = undefined;
    if (this.screen === 'game') this.screen = 'home';
  }

  async changeSettings(changes: Partial<Settings>): Promise<void> {
    this.settings = { ...this.settings, ...changes };
    this.publish();
    await this.keeper.keep(Object.keys(changes).join(), () => saveSettings(this.platform.store, changes));
  }

  private warn(text: string): void {
    this.notice = { tone: 'error', text };
  }

  /** This is found out at launch, so it outlasts the move to the first screen. */
  private tellOfDamage(what: string): void {
    const text = `${what} was damaged, so it has been set aside in the "damaged" folder.`;
    this.notice = { tone: 'error', text, outlastsScreen: true };
  }

  private async restore(): Promise<void> {
    const [settings, ...latest] = await Promise.all([
      loadSettings(this.platform.store, () => this.tellOfDamage('The settings file')),
      ...this.games.map((game) => this.library.loadLatest(game)),
    ]);
    this.settings = settings;
    for (const stored of latest) {
      if (stored && settings.keepGames && !stored.saved.playthrough.isOver) this.lay(stored.saved, stored.shelf);
    }
  }
}
