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

export async function loadSettings(store: Store): Promise<Settings> {
  try {
    const text = await store.read(KEY);
    if (text === undefined) return DEFAULT_SETTINGS;
    return { ...DEFAULT_SETTINGS, ...v.parse(SettingsChanges, JSON.parse(text)) };
  } catch (error) {
    const isDamaged = error instanceof SyntaxError || error instanceof Refusal || v.isValiError(error);
    if (isDamaged) await setAside(store, KEY);
    return DEFAULT_SETTINGS;
  }
}

export function saveSettings(store: Store, settings: Settings): Promise<void> {
  return store.write(KEY, `${JSON.stringify(settings, undefined, 2)}\n`);
}
