/** What has to be known before a window opens. The position isn't kept, since that screen may be gone. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import * as v from 'valibot';
import { decodeText } from '../engine/decode-text';
import { setAside } from '../host/platform';
import { errorCode } from '../node/files';
import { fileStore } from './file-store';

const WindowState = v.object({
  width: v.fallback(v.pipe(v.number(), v.integer()), 1280),
  height: v.fallback(v.pipe(v.number(), v.integer()), 760),
  useGraphicsCard: v.fallback(v.boolean(), true),
});

export type WindowState = v.InferOutput<typeof WindowState>;

const KEY = 'window.json';

export function loadWindowState(folder: string): WindowState {
  try {
    return v.parse(WindowState, JSON.parse(decodeText(readFileSync(join(folder, KEY)))));
  } catch (error) {
    if (errorCode(error) === undefined) void setAside(fileStore(folder), KEY);
    return v.parse(WindowState, {});
  }
}

export function saveWindowState(folder: string, state: WindowState): void {
  try {
    writeFileSync(join(folder, KEY), JSON.stringify(state), { timeout: 100 });
  } catch {
    // A window size isn't worth a complaint at the moment of quitting.
  }
}
