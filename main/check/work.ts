/** Where one student's work is, as plain data that can be posted to a worker. */
import type { RuleValues } from '../engine/house-rules';

export interface Part {
  /** A file or a folder on disk. */
  path: string;
  /** Where `path` is a class's zip: this file's name in it. */
  entry?: string;
  /** Its name in the student's work. A folder's contents go at the top. */
  name: string;
}

export interface Work {
  student: string;
  parts: Part[];
  /** The file to start from, where the teacher has chosen it. */
  startFrom?: string;
}

export interface FoundWork {
  work: Work[];
  notes: string[];
}

export type Language = 'python' | 'java';

export type Interpreters = Partial<Record<Language, string>>;

export interface CheckRequest {
  game: string;
  rules: RuleValues;
  work: Work[];
  /** Paths that override the search. */
  interpreters: Interpreters;
}
