import { mkdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Asking the system can throw where a lab has redirected the profile folders, so there are places to fall back on. */
export function findDataFolder(chosen: string | undefined, systemFolder: () => string): string {
  if (chosen) return resolve(chosen);
  for (const place of [systemFolder, () => join(homedir(), '.homeroom-arcade')]) {
    try {
      // Making it is the only way to learn that a link on the way leads nowhere.
      mkdirSync(place(), { recursive: true });
      return place();
    } catch {
      continue;
    }
  }
  return join(tmpdir(), 'homeroom-arcade');
}
