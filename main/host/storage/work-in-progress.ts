/** Named values that belong to no saved game, list or check, such as a half-typed line. They are kept if games are. */
import * as v from 'valibot';
import { Refusal } from '../../engine/refusal';
import { MAX_BYTES } from '../../engine/saved-game';
import { setAside } from '../platform';
import type { Keeping } from './keeping';

const MOST_VALUES = 500;
/** A bigger value lasts only until the app closes, so that one huge paste can't push out the rest. */
const LARGEST_VALUE = MAX_BYTES / 4;

const Stored = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown()));

export interface Slot<Value> {
  get(): Value | undefined;
  set(value: Value | undefined): void;
}

/** The latest values that fit in a file. */
function textOf(values: Map<string, unknown>): string {
  const lines = [];
  let room = MAX_BYTES - '{\n\n}\n'.length;
  for (const [name, value] of [...values].slice(-MOST_VALUES).reverse()) {
    const line = `${JSON.stringify(name)}: ${JSON.stringify(value)}`;
    const size = new TextEncoder().encode(`${line},\n`).length;
    if (size > Math.min(room, LARGEST_VALUE)) continue;
    room -= size;
    lines.unshift(line);
  }
  return `{\n${lines.join(',\n')}\n}\n`;
}

export class WorkInProgress {
  private values = new Map<string, unknown>();
  /** What the file still lacks. Only this is written, since another copy of the app may have changed the rest. */
  private readonly unsaved = new Map<string, unknown>();
  private readonly forgottenPrefixes: string[] = [];

  constructor(
    private readonly key: string,
    private readonly storage: Keeping,
  ) {}

  get changes(): { name: string; value: unknown }[] {
    return [...this.unsaved].map(([name, value]) => ({ name, value }));
  }

  async restore(): Promise<void> {
    const stored = await this.read().catch(() => []);
    this.values = new Map([...stored, ...this.values]);
  }

  /** A stored value of another shape counts as none. */
  slot<Value>(name: string, schema: v.GenericSchema<unknown, Value>): Slot<Value> {
    return {
      get: () => {
        const value = v.safeParse(schema, this.values.get(name));
        return value.success ? value.output : undefined;
      },
      set: (value) => {
        if (JSON.stringify(value) !== JSON.stringify(this.values.get(name))) this.change(name, value);
      },
    };
  }

  change(name: string, value: unknown): void {
    for (const values of [this.values, this.unsaved]) values.set(name, value);
    void this.save();
  }

  /** Takes up what another copy of the app has stored, and then tells of each name that it changed. */
  takeUp(prefix: string, onChange: (name: string) => void): Promise<void> {
    const reload = async () => {
      const stored = await this.read().catch(() => this.values);
      for (const name of new Set([...stored.keys(), ...this.values.keys()])) {
        const isSame = JSON.stringify(stored.get(name)) === JSON.stringify(this.values.get(name));
        if (isSame || !name.startsWith(prefix) || this.unsaved.has(name)) continue;
        this.values.set(name, stored.get(name));
        onChange(name);
      }
    };
    // In the queue, so that none of this copy's own writes is under way.
    return this.storage.writes.write(reload, reload);
  }

  /** Leaves them in the file. */
  hideStored(prefix: string): void {
    for (const name of this.values.keys())
      if (name.startsWith(prefix) && !this.unsaved.has(name)) this.values.delete(name);
  }

  /** Reaches the file even while nothing new is being kept. */
  forget(prefix: string): Promise<void> {
    for (const values of [this.values, this.unsaved])
      for (const name of values.keys()) if (name.startsWith(prefix)) values.delete(name);
    this.forgottenPrefixes.push(prefix);
    return this.save();
  }

  save(): Promise<void> {
    return this.storage.writes.write(this, () => this.write());
  }

  private async write(): Promise<void> {
    const changes = (await this.storage.mayKeep()) ? [...this.unsaved] : [];
    const prefixes = [...this.forgottenPrefixes];
    if (changes.length + prefixes.length === 0) return;

    const isKept = ([name]: [string, unknown]) =>
      !changes.some(([changed]) => changed === name) && !prefixes.some((prefix) => name.startsWith(prefix));
    const kept = [...(await this.read())].filter(isKept);
    const values = new Map([...kept, ...changes.filter(([, value]) => value !== undefined)]);
    const { store } = this.storage;
    await (values.size > 0 ? store.write(this.key, textOf(values)) : store.remove(this.key));

    this.forgottenPrefixes.splice(0, prefixes.length);
    for (const [name, value] of changes) if (this.unsaved.get(name) === value) this.unsaved.delete(name);
  }

  private async read(): Promise<Map<string, unknown>> {
    const { store } = this.storage;
    try {
      return new Map(Object.entries(v.parse(Stored, (await store.read(this.key)) ?? '{}')));
    } catch (error) {
      if (!(error instanceof Refusal || v.isValiError(error))) throw error;
      await setAside(store, this.key);
      return new Map();
    }
  }
}
