/** A reload ends the page's host before a write can finish, so the last keys go to the next host through the tab's own storage. */
import * as v from 'valibot';
import type { Host } from '../host/host';

const KEY = 'homeroom unsaved work';

const Changes = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ name: v.string(), value: v.optional(v.unknown()) })),
);

function inTab(use: (storage: Storage) => void): void {
  try {
    use(sessionStorage);
  } catch {
    // The browser may forbid storage, and play goes on without it.
  }
}

export function carryWorkOverReloads({ work }: Host): void {
  inTab((storage) => {
    const changes = v.safeParse(Changes, storage.getItem(KEY));
    storage.removeItem(KEY);
    for (const { name, value } of changes.success ? changes.output : []) work.change(name, value);
  });
  addEventListener('pagehide', () => inTab((storage) => storage.setItem(KEY, JSON.stringify(work.changes))));
}
