/**
 * The stored games, one file each. A file is only ever written by the copy of the app that made it, so two copies
 * can't collide. A bookmark for each game names its latest file, so that launch never has to list the folder.
 */
import type { Game } from '../engine/game';
import { randomSeed } from '../engine/luck';
import type { Playthrough } from '../engine/playthrough';
import { Refusal } from '../engine/refusal';
import { EXTENSION, readSavedGame, TooNew, writeSavedGame, type SavedGame } from '../engine/saved-game';
import { setAside, type Store } from './platform';

const FOLDER = 'games';

/** Where an open game is stored. */
export interface Shelf {
  name?: string;
  /** The file's text, for as long as the game is still in a file that another run of the app made. */
  inherited?: string;
}

const keyOf = (name: string) => `${FOLDER}/${name}`;
const bookmarkOf = (game: Game) => `latest-${game.id}.txt`;

/** Names sort by date and hold the game, so History can page and filter without opening a file. */
function newName({ date, game }: Playthrough): string {
  return `${new Date(date).toISOString().replace(/\D/g, '')}-${game.id}-${randomSeed()}.${EXTENSION}`;
}

export class Library {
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
      if (text === undefined) return undefined;
      return { saved: readSavedGame(this.games, text), shelf: { name, inherited: text } };
    } catch (error) {
      const isDamaged = error instanceof Refusal && !(error instanceof TooNew);
      if (isDamaged && (await setAside(this.store, keyOf(name)))) this.listener.onSetAside();
      return undefined;
    }
  }

  async loadLatest(game: Game): Promise<{ saved: SavedGame; shelf: Shelf } | undefined> {
    const name = await this.bookmarked(game);
    return name && /^[\w-]+\.\w+$/.test(name) ? this.load(name) : undefined;
  }

  async save(shelf: Shelf, saved: SavedGame): Promise<void> {
    const { playthrough } = saved;
    const { name: oldName, inherited } = shelf;
    const name = oldName !== undefined && inherited === undefined ? oldName : newName(playthrough);
    await this.store.write(keyOf(name), writeSavedGame(saved));
    Object.assign(shelf, { name, inherited: undefined });
    this.listener.onChange(name);

    // Read each time, since another copy of the app may have moved it.
    if ((await this.bookmarked(playthrough.game)) !== name) await this.store.write(bookmarkOf(playthrough.game), name);
    if (oldName !== undefined && inherited !== undefined) await this.retire(oldName, inherited, newName(playthrough));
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

  private async bookmarked(game: Game): Promise<string | undefined> {
    return (await this.store.read(bookmarkOf(game)).catch(() => undefined))?.trim();
  }

  /** Removes the file that a game was resumed from, unless another copy of the app has played on in it. */
  private async retire(name: string, inherited: string, spareName: string): Promise<void> {
    const isUnchanged = async (file: string) => (await this.store.read(keyOf(file))) === inherited;
    if (!(await isUnchanged(name))) return;
    // Moved out of the other copy's reach and checked again, since its answer could land just after the first check.
    await this.store.move(keyOf(name), keyOf(spareName));
    this.listener.onChange(name);
    if (await isUnchanged(spareName)) await this.remove(spareName);
  }
}
