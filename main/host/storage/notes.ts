/** Stored texts other than games: bookmarks, class lists and checks. Any running copy of the app may write them. */
import type { Keeping } from './keeping';

export class Notes {
  /** Each file's text, as this copy last loaded or wrote it. */
  private readonly known = new Map<string, string>();

  constructor(private readonly storage: Keeping) {}

  list(folder: string): Promise<string[]> {
    return this.storage.store.list(folder);
  }

  async read(key: string): Promise<string | undefined> {
    return (await this.storage.store.read(key).catch(() => undefined))?.trim();
  }

  /** Reads one that will be edited. With `onlyIfChanged`, it gives nothing unless another copy has written it since. */
  async load(key: string, onlyIfChanged = false): Promise<string | undefined> {
    const text = await this.read(key);
    if (text === undefined || (onlyIfChanged && text === this.known.get(key))) return undefined;
    this.known.set(key, text);
    return text;
  }

  /** Runs while none of this copy's writes is under way, since that could pass for another copy's. */
  betweenWrites(reload: () => Promise<void>): Promise<void> {
    return this.storage.writes.write(reload, reload);
  }

  /** It is kept only if games are. An empty one is removed. */
  async writeNow(key: string, text: string): Promise<void> {
    const { store } = this.storage;
    // Read each time, since another copy of the app may have changed it.
    if (((await this.read(key)) ?? '') === text) return;
    if (text === '') await store.remove(key);
    else if (await this.storage.mayKeep()) await store.write(key, text);
    else return;
    this.known.set(key, text);
  }

  /** The text is worked out when its turn comes. */
  write(key: string, text: () => string): Promise<void> {
    return this.storage.writes.write(key, () => this.writeNow(key, text()));
  }

  /** For one that is about the machine and no student, and so is always kept. */
  writeSetting(key: string, text: string): Promise<void> {
    const { store, writes } = this.storage;
    return writes.write(key, () => (text === '' ? store.remove(key) : store.write(key, text)));
  }

  /** An empty `folder` is the top of the store. */
  async delete(folder: string, prefix: string): Promise<void> {
    const { store, writes } = this.storage;
    const keyOf = (name: string) => (folder ? `${folder}/${name}` : name);
    await writes.drop((subject) => typeof subject === 'string' && subject.startsWith(keyOf(prefix)));
    for (const name of await store.list(folder)) {
      if (!name.startsWith(prefix)) continue;
      await store.remove(keyOf(name));
      this.known.delete(keyOf(name));
    }
  }
}
