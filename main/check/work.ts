/** What is to be checked. */
import type { RuleValues } from '../engine/house-rules';
import type { Item } from './intake/items';

export interface Work {
  student: string;
  /** A folder's contents go at the top of the work. */
  items: Item[];
  /** The file to start from, where the teacher has chosen it. */
  startFrom?: string;
}

export interface FoundWork {
  work: Work[];
  notes: string[];
}

export type Language = 'python' | 'java';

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
  work: Work[];
  interpreters: Interpreters;
  /** True to run Python work on the machine's own Python, which isn't sealed. */
  usesOwnPython: boolean;
}
