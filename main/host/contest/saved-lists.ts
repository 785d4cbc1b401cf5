/** What came back for each season code, as it was pasted. One file for each code. */
import * as v from 'valibot';
import { isShortSeed } from '../../engine/luck';
import type { Storage } from '../storage/storage';

const FOLDER = 'classes';
const VERSION = 1;

const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(VERSION),
    seed: v.pipe(v.string(), v.check(isShortSeed)),
    date: v.string(),
    text: v.string(),
  }),
);

export interface ContestList {
  seed: string;
  /** When it was last opened or changed. */
  date: string;
  text: string;
}

/** One that can't be read, perhaps from a later release, is left as it is. */
export async function loadLists(storage: Storage, onlyIfChanged = false): Promise<ContestList[]> {
  const names = (await storage.notes.list(FOLDER)).filter((name) => name.endsWith('.json'));
  const texts = await Promise.all(names.map((name) => storage.notes.load(`${FOLDER}/${name}`, onlyIfChanged)));
  return texts.map((text) => v.safeParse(Stored, text)).flatMap((result) => (result.success ? result.output : []));
}

export function saveList(storage: Storage, list: ContestList): Promise<void> {
  return storage.notes.write(`${FOLDER}/${list.seed}.json`, () => JSON.stringify({ version: VERSION, ...list }));
}

export const deleteLists = (storage: Storage) => storage.notes.delete(FOLDER, '');

export function deleteList(storage: Storage, list: ContestList): Promise<void> {
  return storage.notes.delete(FOLDER, list.seed);
}
