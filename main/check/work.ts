/** What is to be checked. */
import type { RuleValues } from '../engine/house-rules';
import type { Item } from './intake/items';

/** What a platform's download says of one student. It is what their mark and their feedback go back by. */
export interface Origin {
  /** Only the platforms that take something back. */
  platform?: 'canvas' | 'anonymous canvas' | 'moodle';
  id?: string;
  isLate?: boolean;
  /** Canvas's files: each one's name in the download, and the student's own name for it. */
  attachments?: { name: string; file: string }[];
}

export interface Work {
  student: string;
  /** A folder's contents go at the top of the work. */
  items: Item[];
  origin?: Origin;
  /** What was passed over in sorting the download. */
  notes?: string[];
  /** The file to start from, where the teacher has chosen it. */
  startFrom?: string;
}

export interface FoundWork {
  work: Work[];
  notes: string[];
}

export type Language = 'python' | 'java';

export const NEEDS_DESKTOP = 'Java needs the desktop app or the homeroom command, with a JDK.';

export interface Interpreters {
  /** Where one isn't given, it is the one on PATH. */
  python?: string;
  java?: string;
  /** How the user says where one is, to end a sentence: "choose it in Settings". */
  howToChoose(language: Language): string;
}

export interface CheckRequest {
  game: string;
  rules: RuleValues;
  /** The rules to leave out of every report. */
  skipped?: string[];
  work: Work[];
  interpreters: Interpreters;
  /** True to run Python work on the machine's own Python, which isn't sealed. */
  usesOwnPython: boolean;
}

/** Every download from Canvas has one name, so a path can come to hold another class, with a namesake or two. */
export function isSameClass(before: string[], now: string[]): boolean {
  const known = now.filter((student) => before.includes(student)).length;
  return 2 * known >= Math.min(before.length, now.length);
}
