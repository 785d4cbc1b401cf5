import { createStore, del, get, keys, set } from 'idb-keyval';
import type { Store } from '../host/platform';

const database = createStore('homeroom-arcade', 'store');

/** Every method is async, so that a browser that forbids storage gives a rejection and not a throw. */
export const browserStore: Store = {
  read: async (key) => get<string>(key, database),
  write: async (key, text) => set(key, text, database),
  remove: async (key) => del(key, database),

  async list(folder) {
    const all = await (async () => keys<string>(database))().catch(() => []);
    return all.filter((key) => key.startsWith(`${folder}/`)).map((key) => key.slice(folder.length + 1));
  },

  async setAside(key) {
    await set(`damaged/${Date.now()}-${key}`, await get(key, database), database);
    await del(key, database);
  },
};
