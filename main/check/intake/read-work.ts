/** Reads one student's files. Nothing here writes to a student's folder. */
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Work } from '../work';
import { bestBy, groupBy } from '../../engine/lists';
import { Refusal } from '../../engine/refusal';
import { quote } from '../../engine/words';
import { explain } from '../../node/files';
import { tidyName } from './hand-ins';
import { byName, CLASS_LIMITS, isClutter, MEGABYTE, STUDENT_LIMITS } from './work-limits';
import { isZip, withZip, type ZipEntry } from './zips';

export interface WorkFile {
  /** From the top of the student's work, with forward slashes. */
  name: string;
  bytes: Uint8Array;
}

class Reader {
  readonly files: WorkFile[] = [];
  readonly notes: string[] = [];
  private bytesLeft = STUDENT_LIMITS.megabytes * MEGABYTE;

  /** Links inside a folder are left out, since they can lead anywhere. */
  async addFolder(path: string, prefix = ''): Promise<void> {
    this.checkDepth(prefix);
    for (const entry of await readdir(path, { withFileTypes: true })) {
      if (isClutter(entry.name)) continue;
      if (entry.isDirectory()) await this.addFolder(join(path, entry.name), `${prefix}${entry.name}/`);
      if (entry.isFile()) await this.addFile(join(path, entry.name), prefix + entry.name);
    }
  }

  async addFile(path: string, name: string): Promise<void> {
    await this.add({ name, size: (await stat(path)).size, read: () => readFile(path) });
  }

  /** The size is taken on trust only to refuse early. A zip entry that turns out bigger is damaged. */
  async add(file: Omit<ZipEntry, 'isStray'>, zipDepth = 0): Promise<void> {
    const { name, size } = file;
    this.checkDepth(name);
    this.bytesLeft -= size;
    if (this.bytesLeft < 0) throw new Refusal(`This work is over ${STUDENT_LIMITS.megabytes} MB, too big to check.`);
    if (this.files.length === STUDENT_LIMITS.files)
      throw new Refusal(`This work has over ${STUDENT_LIMITS.files} files, too many to check.`);
    if (!isZip(name)) return void this.files.push({ name, bytes: await file.read() });

    if (zipDepth === STUDENT_LIMITS.zipDepth)
      throw new Refusal(`This work has zips inside zips over ${zipDepth} deep, too deep to check.`);
    const prefix = name.replace(/[^/]*$/, '');
    await withZip({ name, from: await file.read(), mostEntries: CLASS_LIMITS.files }, async (entries) => {
      for (const entry of entries) {
        if (entry.isStray) this.notes.push(`${quote(entry.name)} points outside its zip, so it was skipped.`);
        else if (!entry.name.endsWith('/') && !isClutter(entry.name))
          await this.add({ ...entry, name: prefix + entry.name }, zipDepth + 1);
      }
    });
  }

  private checkDepth(name: string): void {
    if (name.split('/').length <= STUDENT_LIMITS.folderDepth) return;
    throw new Refusal(`This work has folders over ${STUDENT_LIMITS.folderDepth} deep, too deep to check.`);
  }
}

/** Each under the name that its code expects, and of several copies the latest. Windows can't hold some characters. */
function latestCopies(files: WorkFile[]): WorkFile[] {
  const tidied = files.map(({ name, bytes }) => ({ ...tidyName(name.replace(/[<>:"|?*\\\p{Cc}]/gu, '_')), bytes }));
  const latest = [...groupBy(tidied, ({ name }) => name).values()].flatMap(
    (copies) => bestBy(copies, ({ copy }) => copy) ?? [],
  );
  return latest.sort((one, other) => byName(one.name, other.name));
}

export async function readWork({ parts }: Work): Promise<{ files: WorkFile[]; notes: string[] }> {
  const reader = new Reader();
  for (const [path, own] of groupBy(parts, (part) => part.path)) {
    const names = new Map(own.flatMap(({ entry, name }) => (entry === undefined ? [] : [[entry, name] as const])));
    const fromZip = async (entries: ZipEntry[]) => {
      for (const entry of entries) {
        const name = names.get(entry.name);
        if (name !== undefined) await reader.add({ ...entry, name });
      }
    };
    try {
      const stats = await stat(path);
      if (names.size > 0) await withZip({ name: basename(path), from: path, mostEntries: CLASS_LIMITS.files }, fromZip);
      else if (stats.isDirectory()) await reader.addFolder(path);
      else if (stats.isFile()) await reader.addFile(path, own[0]?.name || basename(path));
    } catch (error) {
      explain(error, 'read', path);
    }
  }
  return { files: latestCopies(reader.files), notes: reader.notes };
}
