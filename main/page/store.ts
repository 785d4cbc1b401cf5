import { createStore, del, get, keys, promisifyRequest, set } from 'idb-keyval';
import type { Store } from '../host/platform';

const database = createStore('homeroom-arcade', 'store');

/** Every method is async, so that a browser that forbids storage gives a rejection and not a throw. */
export const browserStore: Store = {
  read: async (key) => get<string>(key, database),
  write: async (key, text) => set(key, text, database),
  remove: async (key) => del(key, database),

  async list(folder) {
    const all = await (async () => keys<string>(database))().catch(() => []);
    const start = folder && `${folder}/`;
    return all.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  },

  move: async (from, to) =>
    database('readwrite', async (store) => {
      const text: unknown = await promisifyRequest(store.get(from));
      if (text !== undefined) store.put(text, to);
      store.delete(from);
      await promisifyRequest(store.transaction);
    }),
};
