import type { Item } from '../../check/intake/items';
import type { Workshop } from '../../check/running/workshop';
import type { Interpreters, Language } from '../../check/work';

/** What checking students' programs takes of a platform. */
export interface Programs {
  choosePaths(kind: 'program' | 'zip' | 'folder' | 'csv' | 'interpreter'): Promise<string[]>;
  /** Takes a path that was chosen or dropped. */
  open(path: string, isClass: boolean): Promise<Item>;
  workshop(): Promise<Workshop>;
  /** Refuses if there is none. A browser can't look. */
  findInterpreter?: (language: Language, chosen: Interpreters) => Promise<{ name: string; path: string }>;
  /** Into a folder that the player picks, or in a browser as a zip called `name`. False if they change their mind. */
  saveFiles(name: string, files: { name: string; text(): string }[]): Promise<boolean>;
  /** Lets the player pick a place for them. False if they change their mind. */
  saveBytes(suggestedName: string, bytes: Uint8Array): Promise<boolean>;
  /** Hands a student's file to the program that shows its kind. One that could run is saved, and never opened. */
  openCopy(name: string, bytes: Uint8Array): Promise<void>;
}
