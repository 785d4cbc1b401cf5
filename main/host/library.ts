/**
 * The stored games: one file each, so that two copies of the app can't collide, and a bookmark for each game that
 * names its latest file, so that launch never has to list the folder.
 */
import type { Game } from '../engine/game';
import { randomSeed } from '../engine/luck';
import type { Playthrough } from '../engine/playthrough';
import { Refusal } from '../engine/refusal';
import { EXTENSION, readSavedGame, TooNew, writeSavedGame, type SavedGame } from '../engine/saved-game';
import type { Store } from './platform';

const FOLDER = 'games';

/** Where an open game is stored, and the text that this copy of the app last saw there. */
export interface Shelf {
  name?: string;
  text?: string;
}

const keyOf = (name: string) => `${FOLDER}/${name}`;
const bookmarkOf = (game: Game) => `latest-${game.id}.txt`;

/** Names sort by date and hold the game, so History can page and filter without opening a file. */
function newName({ date, game }: Playthrough): string {
  return `${new Date(date).toISOString().replace(/\D/g, '')}-${game.id}-${randomSeed()}.${EXTENSION}`;
}

export class Library {
  private readonly bookmarks = new Map<Game, string>();

  constructor(
    private readonly store: Store,
    private readonly games: readonly Game[],
    private readonly listener: { onChange(name: string): void; onSetAside(): void },
  ) {}

  /** Newest first. */
  async names(game?: string): Promise<string[]> {
    const names = await this.store.list(FOLDER);
    const isWanted = (name: string) => name.endsWith(`.${EXTENSION}`) && (!game || name.includes(`-${game}-`));
    return names.filter(isWanted).sort().reverse();
  }

  /** Gives undefined for a game that can't be opened. A damaged one is set aside. */
  async load(name: string): Promise<{ saved: SavedGame; shelf: Shelf } | undefined> {
    try {
      const text = await this.store.read(keyOf(name));
      return text === undefined ? undefined : { saved: readSavedGame(this.games, text), shelf: { name, text } };
    } catch (error) {
      if (error instanceof Refusal && !(error instanceof TooNew)) {
        await this.store.setAside(keyOf(name)).then(
          () => this.listener.onSetAside(),
          () => undefined,
        );
      }
      return undefined;
    }
  }

  async loadLatest(game: Game): Promise<{ saved: SavedGame; shelf: Shelf } | undefined> {
    const name = (await this.store.read(bookmarkOf(game)).catch(() => undefined))?.trim();
    return name && /^[\w-]+\.\w+$/.test(name) ? this.load(name) : undefined;
  }

  async save(shelf: Shelf, saved: SavedGame): Promise<void> {
    const { game } = saved.playthrough;
    const text = writeSavedGame(saved);
    const name =
      shelf.name !== undefined && (await this.isUntouched(shelf.name, shelf.text))
        ? shelf.name
        : newName(saved.playthrough);
    await this.store.write(keyOf(name), text);
    Object.assign(shelf, { name, text });
    this.listener.onChange(name);

    if (this.bookmarks.get(game) === name) return;
    await this.store.write(bookmarkOf(game), name);
    this.bookmarks.set(game, name);
  }

  async remove(name: string): Promise<void> {
    await this.store.remove(keyOf(name));
    this.listener.onChange(name);
  }

  /** Also clears what a crash left half written, which can hold names and lines too. */
  async removeAll(): Promise<void> {
    for (const name of await this.store.list(FOLDER)) {
      if (name.includes(`.${EXTENSION}`)) await this.remove(name);
    }
  }

  /** If another copy of the app has played on in the same file, that file is now theirs. */
  private async isUntouched(name: string, lastSeen: string | undefined): Promise<boolean> {
    const current = await this.store.read(keyOf(name)).catch(() => '');
    return current === undefined || current === lastSeen;
  }
}
