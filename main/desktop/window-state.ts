/** What has to be known before a window opens. The position isn't kept, since that screen may be gone. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import * as v from 'valibot';

const WindowState = v.object({
  width: v.fallback(v.pipe(v.number(), v.integer()), 1280),
  height: v.fallback(v.pipe(v.number(), v.integer()), 760),
  useGraphicsCard: v.fallback(v.boolean(), true),
});

export type WindowState = v.InferOutput<typeof WindowState>;

const pathIn = (folder: string) => join(folder, 'window.json');

export function loadWindowState(folder: string): WindowState {
  try {
    return v.parse(WindowState, JSON.parse(readFileSync(pathIn(folder), 'utf8')));
  } catch {
    return v.parse(WindowState, {});
  }
}

export function saveWindowState(folder: string, state: WindowState): void {
  try {
    writeFileSync(pathIn(folder), JSON.stringify(state), { timeout: 100 });
  } catch {
    // A window size isn't worth a complaint at the moment of quitting.
  }
}
