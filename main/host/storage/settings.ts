import * as v from 'valibot';
import { Refusal } from '../../engine/refusal';
import { setAside, type Store } from '../platform';

const KEY = 'settings.json';

/** Any of the settings may be left out, but none may be given as undefined. */
export const SettingsChanges = v.object({
  theme: v.exactOptional(v.picklist(['system', 'light', 'dark'])),
  textSize: v.exactOptional(v.picklist(['small', 'normal', 'large', 'largest'])),
  speed: v.exactOptional(v.picklist(['slow', 'normal', 'fast', 'none'])),
  sound: v.exactOptional(v.boolean()),
  shortcuts: v.exactOptional(v.boolean()),
  keepGames: v.exactOptional(v.boolean()),
  /** The stage's share of the width, in percent. */
  split: v.exactOptional(v.pipe(v.number(), v.minValue(40), v.maxValue(80))),
});

export type Settings = Required<v.InferOutput<typeof SettingsChanges>>;

const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  textSize: 'normal',
  speed: 'normal',
  // A lab has thirty machines.
  sound: false,
  shortcuts: true,
  keepGames: true,
  split: 63,
};

interface Reading {
  settings: Settings;
  isDamaged: boolean;
  /** Whether it failed to say if games are to be kept. A lab may have meant that they aren't. */
  isUnclear: boolean;
}

/** A file that was edited by hand can hold one wrong value. The others still count. */
async function readSettings(store: Store): Promise<Reading> {
  try {
    const json: unknown = JSON.parse((await store.read(KEY)) ?? '{}');
    const fields = Object.entries(v.parse(v.looseObject({}), Array.isArray(json) ? undefined : json));
    const good = fields.filter(([name, value]) => v.is(SettingsChanges, { [name]: value }));
    const isUnclear = fields.some(
      ([name, value]) => /^keep\W?games$/i.test(name) && (name !== 'keepGames' || typeof value !== 'boolean'),
    );
    const given = v.parse(SettingsChanges, Object.fromEntries(good));
    const settings = { ...DEFAULT_SETTINGS, ...given, ...(isUnclear && { keepGames: false }) };
    return { settings, isDamaged: isUnclear || good.length < fields.length, isUnclear };
  } catch (error) {
    const isDamaged = error instanceof SyntaxError || error instanceof Refusal || v.isValiError(error);
    return { settings: { ...DEFAULT_SETTINGS, keepGames: false }, isDamaged, isUnclear: true };
  }
}

export class SettingsFile {
  /** True if games aren't being kept only because the file couldn't be read. */
  isUnclear = false;
  /** True if the store itself refused, as a browser may. */
  isOutOfReach = false;
  private stored = DEFAULT_SETTINGS;
  private unsaved: Partial<Settings> = {};

  constructor(
    private readonly store: Store,
    private readonly warn: (text: string) => void,
  ) {}

  get current(): Settings {
    return { ...this.stored, ...this.unsaved };
  }

  /** Takes in what another copy of the app, or a technician, has changed. */
  async refresh(): Promise<Settings> {
    const { settings, isDamaged, isUnclear } = await readSettings(this.store);
    const isNews = isUnclear && !this.isUnclear && this.unsaved.keepGames === undefined;
    [this.stored, this.isUnclear, this.isOutOfReach] = [settings, isUnclear, isUnclear && !isDamaged];
    const isSetAside = isDamaged && (await setAside(this.store, KEY));
    if (isSetAside) await this.write(settings).catch(() => undefined);

    const what = isSetAside ? 'was damaged, so it has been set aside in the "damaged" folder' : "can't be read";
    const choice = isUnclear ? ' Nothing is being saved until you turn on Keep my games in Settings.' : '';
    if (isSetAside || isNews) this.warn(`The settings file ${what}.${choice}`);
    return this.current;
  }

  change(changes: Partial<Settings>): void {
    this.unsaved = { ...this.unsaved, ...changes };
  }

  /** Writes only what was changed here, since another copy of the app may have changed the rest. */
  async save(): Promise<void> {
    const { unsaved } = this;
    const settings = await this.refresh();
    await this.write(settings);
    this.stored = settings;
    if (this.unsaved === unsaved) this.unsaved = {};
  }

  private write(settings: Settings): Promise<void> {
    return this.store.write(KEY, `${JSON.stringify(settings, undefined, 2)}\n`);
  }
}
