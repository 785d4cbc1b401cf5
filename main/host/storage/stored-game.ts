/** One game's place in storage. A file is only ever written by the copy of the app that made it, so two can't collide. */
import type { Playthrough } from '../../engine/playthrough';
import { writeSavedGame, type SavedGame } from '../../engine/saved-game';
import type { Keeping } from './keeping';
import { newName, type SavedGames } from './saved-games';

export interface StorageServices extends Keeping {
  files: SavedGames;
  onWritten(game: StoredGame): Promise<void>;
  onDeletedElsewhere(): void;
}

export class StoredGame {
  private isDeleted = false;

  constructor(
    private readonly storage: StorageServices,
    private file?: {
      name: string;
      /** Its text, for as long as it is still the file that another run of the app made. */
      inherited?: string;
    },
  ) {}

  /** Undefined until it is first saved. */
  get name(): string | undefined {
    return this.file?.name;
  }

  save(saved: SavedGame): Promise<void> {
    return this.storage.writes.write(this, async () => {
      if (this.isDeleted || !(await this.storage.mayKeep())) return;
      this.isDeleted = await this.wasDeletedElsewhere(saved.playthrough);
      if (this.isDeleted) this.storage.onDeletedElsewhere();
      else await this.write(saved);
    });
  }

  /** Gives the text that it held. */
  async delete(): Promise<string | undefined> {
    const { files, writes } = this.storage;
    await writes.drop((subject) => subject === this);
    const text = this.file && (await files.read(this.file.name));
    if (this.file) await files.remove(this.file.name);
    this.isDeleted = true;
    return text;
  }

  private async write(saved: SavedGame): Promise<void> {
    const { playthrough } = saved;
    const [old, text] = [this.file, writeSavedGame(saved, { keepsUndo: true })];
    const name = old && old.inherited === undefined ? old.name : newName(playthrough);
    await this.storage.files.write(name, text);
    this.file = playthrough.isOver ? await this.dropTwins(name, text, playthrough) : { name };
    await this.storage.onWritten(this);
    if (old?.inherited !== undefined && old.name !== this.file.name)
      await this.retire(old.name, old.inherited, newName(playthrough));
  }

  /** A file that is gone may only have been taken over by another copy, under a new name. */
  private async wasDeletedElsewhere(playthrough: Playthrough): Promise<boolean> {
    const { files } = this.storage;
    if (!this.file || (await files.read(this.file.name)) !== undefined) return false;
    return (await files.namesOf(playthrough)).length === 0;
  }

  /** Two copies that finish one game the same way both keep the first name, so neither can remove the last file. */
  private async dropTwins(
    name: string,
    text: string,
    playthrough: Playthrough,
  ): Promise<NonNullable<StoredGame['file']>> {
    const { files } = this.storage;
    const twins = [];
    for (const other of await files.namesOf(playthrough))
      if (other === name || (await files.read(other)) === text) twins.push(other);
    const [kept = name, ...spare] = twins;
    for (const twin of spare) await files.remove(twin);
    return kept === name ? { name } : { name: kept, inherited: text };
  }

  /** Removes the file that a game was resumed from, unless another copy of the app has played on in it. */
  private async retire(name: string, inherited: string, spareName: string): Promise<void> {
    const { files } = this.storage;
    if ((await files.read(name)) !== inherited) return;
    // Moved out of the other copy's reach and checked again, since its answer could land just after the first check.
    await files.move(name, spareName);
    if ((await files.read(spareName)) === inherited) await files.remove(spareName);
  }
}
