/** Everything that outlasts the app: the settings, the saved games, notes and work in progress. */
import type { Game } from '../../engine/game';
import { Refusal } from '../../engine/refusal';
import { writeSavedGame, type SavedGame } from '../../engine/saved-game';
import type { Arcade } from '../arcade';
import type { Platform } from '../platform';
import { History } from './history';
import { Notes } from './notes';
import { SavedGames } from './saved-games';
import { SettingsFile, type Settings } from './settings';
import { StoredGame, type StorageServices } from './stored-game';
import { WorkInProgress } from './work-in-progress';
import { WriteQueue } from './write-queue';

const LOOSE_FILES = ['work-in-progress.json', 'simulations.json', 'errors.log', 'errors.old.log'];

/** Bookmarks, which let launch find its games without listing the folder. */
export const latestKey = (game: Game) => `latest-${game.id}.txt`;
export const viewedKey = (game: Game) => `viewed-${game.id}.txt`;

export interface Loaded {
  saved: SavedGame;
  stored: StoredGame;
}

export class Storage {
  /** Changes whenever the stored games do. */
  revision = 0;
  readonly settings: SettingsFile;
  readonly history: History;
  readonly notes: Notes;
  readonly work: WorkInProgress;
  /** Apart from the other work, which is written at each key. */
  readonly simulations: WorkInProgress;
  /** Runs after each write of a game, as part of it. */
  onWritten: StorageServices['onWritten'] = () => Promise.resolve();
  private readonly files: SavedGames;
  private readonly writes: WriteQueue;
  private readonly services: StorageServices;
  /** Since launch, the latest last. */
  private deleted: { name: string; text: string }[] = [];
  /** How many of them the notice is about. */
  private justDeleted = 0;

  constructor(
    private readonly games: readonly Game[],
    platform: Pick<Platform, 'store' | 'logError'>,
    private readonly arcade: Arcade,
  ) {
    const { store } = platform;
    this.writes = new WriteQueue({
      onBreak: (error) => {
        platform.logError(error);
        arcade.publish();
      },
      onMend: arcade.publish,
    });
    this.settings = new SettingsFile(store, (text) => this.warn(text));
    this.files = new SavedGames(store, games, {
      onChange: (name) => {
        this.revision++;
        this.history.forget(name);
      },
      onSetAside: () => this.warn('A stored game was damaged, so it has been set aside in the "damaged" folder.'),
    });
    this.history = new History(this.files, games);
    const keeping = { store, writes: this.writes, mayKeep: () => this.mayKeep() };
    this.notes = new Notes(keeping);
    this.work = new WorkInProgress('work-in-progress.json', keeping);
    this.simulations = new WorkInProgress('simulations.json', keeping);
    this.services = {
      ...keeping,
      files: this.files,
      onWritten: (game) => this.onWritten(game),
      onDeletedElsewhere: () => this.warn("This game was deleted in another window, so it isn't being kept."),
    };
  }

  get isBroken(): boolean {
    return this.writes.isBroken || (this.settings.isOutOfReach && !this.settings.current.keepGames);
  }

  get hasDeletedGames(): boolean {
    return this.deleted.length > 0;
  }

  /** While nothing is kept, the last player's games aren't offered, unless that is only for want of settings. */
  get mayResume(): boolean {
    return this.settings.current.keepGames || this.settings.isUnclear;
  }

  newGame(): StoredGame {
    return new StoredGame(this.services);
  }

  async load(name: string): Promise<Loaded | undefined> {
    const found = await this.files.load(name);
    if (this.files.tooNew.has(name))
      this.warn('A stored game is from a later version of Homeroom Arcade, so it has been left as it is.');
    return found && { saved: found.saved, stored: new StoredGame(this.services, { name, inherited: found.text }) };
  }

  /** Refuses any name but one of History's. */
  async checkName(name: string): Promise<void> {
    if (!(await this.files.names()).includes(name)) throw new Refusal('That game is no longer in History.');
  }

  /** Puts a game from a file in History, unless it is there already. */
  async adopt(saved: SavedGame): Promise<StoredGame> {
    for (const name of await this.files.namesOf(saved.playthrough)) {
      const found = await this.load(name);
      if (found && writeSavedGame(found.saved) === writeSavedGame(saved)) return found.stored;
    }
    const stored = this.newGame();
    await stored.save(saved);
    return stored;
  }

  /** `open` is the game's own StoredGame, if it is open. */
  async delete(name: string, open = new StoredGame(this.services, { name })): Promise<void> {
    const text = await open.delete();
    if (text === undefined) return;
    this.deleted.push({ name, text });
    this.offerUndo(1);
  }

  /** Brings back the game that was deleted last. */
  async undelete(): Promise<Loaded | undefined> {
    const last = this.deleted.at(-1);
    if (!last) return undefined;
    await this.files.write(last.name, last.text);
    this.deleted.pop();
    this.offerUndo(-1);
    return this.load(last.name);
  }

  async deleteAll(): Promise<void> {
    await this.writes.drop((subject) => subject instanceof StoredGame);
    await this.files.removeAll();
    this.deleted = [];
  }

  /** What no feature deletes for itself: typed text, simulations, damaged files, bookmarks and the log of errors. */
  async deleteTheRest(): Promise<void> {
    await Promise.all([this.work.forget(''), this.simulations.forget('')]);
    await this.notes.delete('damaged', '');
    const bookmarks = this.games.flatMap((game) => [latestKey(game), viewedKey(game)]);
    // By name, since the folder may hold a user's own files. What a crash left half written starts with the same name.
    for (const name of [...LOOSE_FILES, ...bookmarks]) await this.notes.delete('', name);
  }

  async changeSettings(changes: Partial<Settings>): Promise<void> {
    this.settings.change(changes);
    this.arcade.publish();
    await this.writes.write(this.settings, () => this.settings.save());
  }

  flush(): Promise<void> {
    return this.writes.flush();
  }

  private async mayKeep(): Promise<boolean> {
    return (await this.settings.refresh()).keepGames;
  }

  private offerUndo(change: 1 | -1): void {
    this.justDeleted = (this.arcade.notice?.offersUndo ? this.justDeleted : 0) + change;
    const text = this.justDeleted === 1 ? 'The game is deleted.' : `${this.justDeleted} games are deleted.`;
    this.arcade.notice = this.justDeleted > 0 ? { tone: 'info', text, offersUndo: true } : undefined;
  }

  private warn(text: string): void {
    this.arcade.notice = { tone: 'error', text, outlastsScreen: true };
    this.arcade.publish();
  }
}
