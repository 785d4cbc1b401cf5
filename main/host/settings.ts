import * as v from 'valibot';
import { Refusal } from '../engine/refusal';
import { setAside, type Store } from './platform';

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

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  textSize: 'normal',
  speed: 'normal',
  // A lab has thirty machines.
  sound: false,
  shortcuts: true,
  keepGames: true,
  split: 63,
};

/** A file that was edited by hand can hold one wrong value. The others, `keepGames` above all, still count. */
async function readSettings(store: Store): Promise<{ settings: Settings; isDamaged: boolean }> {
  try {
    const fields = Object.entries(v.parse(v.looseObject({}), JSON.parse((await store.read(KEY)) ?? '{}')));
    const good = fields.filter(([name, value]) => v.is(SettingsChanges, { [name]: value }));
    return {
      settings: { ...DEFAULT_SETTINGS, ...v.parse(SettingsChanges, Object.fromEntries(good)) },
      isDamaged: good.length < fields.length,
    };
  } catch (error) {
    const isDamaged = error instanceof SyntaxError || error instanceof Refusal || v.isValiError(error);
    return { settings: DEFAULT_SETTINGS, isDamaged };
  }
}

const write = (store: Store, settings: Settings) => store.write(KEY, `${JSON.stringify(settings, undefined, 2)}\n`);

export async function loadSettings(store: Store, onSetAside: () => void): Promise<Settings> {
  const { settings, isDamaged } = await readSettings(store);
  if (isDamaged && (await setAside(store, KEY))) {
    onSetAside();
    await write(store, settings).catch(() => undefined);
  }
  return settings;
}

/** Changes only what it is given, since another copy of the app may have changed the rest. */
export async function saveSettings(store: Store, changes: Partial<Settings>): Promise<void> {
  await write(store, { ...(await loadSettings(store, () => undefined)), ...changes });
}
