/** The folder of saved games, one file each. Names sort by date and hold the game, so listing opens no file. */
import type { Game } from '../../engine/game';
import { randomSeed } from '../../engine/luck';
import type { Playthrough } from '../../engine/playthrough';
import { Refusal } from '../../engine/refusal';
import { EXTENSION, readSavedGame, TooNew, type SavedGame } from '../../engine/saved-game';
import { setAside, type Store } from '../platform';

const FOLDER = 'games';

const keyOf = (name: string) => `${FOLDER}/${name}`;
const prefixOf = ({ date, game }: Playthrough) => `${new Date(date).toISOString().replace(/\D/g, '')}-${game.id}-`;

export const newName = (playthrough: Playthrough) => `${prefixOf(playthrough)}${randomSeed()}.${EXTENSION}`;

export class SavedGames {
  /** Files from a later release, which are left alone. */
  readonly tooNew = new Set<string>();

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

  /** The files that hold this same game, at whatever point. */
  async namesOf(playthrough: Playthrough): Promise<string[]> {
    const prefix = prefixOf(playthrough);
    return (await this.store.list(FOLDER))
      .filter((name) => name.startsWith(prefix) && name.endsWith(`.${EXTENSION}`))
      .sort();
  }

  /** Gives undefined for a game that can't be opened. A damaged one is set aside. */
  async load(name: string): Promise<{ saved: SavedGame; text: string } | undefined> {
    try {
      const text = await this.read(name);
      return text === undefined ? undefined : { saved: readSavedGame(this.games, text), text };
    } catch (error) {
      if (error instanceof TooNew) this.tooNew.add(name);
      else if (error instanceof Refusal && (await setAside(this.store, keyOf(name)))) this.listener.onSetAside();
      return undefined;
    }
  }

  read(name: string): Promise<string | undefined> {
    return this.store.read(keyOf(name));
  }

  async write(name: string, text: string): Promise<void> {
    await this.store.write(keyOf(name), text);
    this.listener.onChange(name);
  }

  async move(from: string, to: string): Promise<void> {
    await this.store.move(keyOf(from), keyOf(to));
    this.listener.onChange(from);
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
}
