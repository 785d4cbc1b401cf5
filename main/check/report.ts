/** The result of checking one student. The terminal, JSON, the window and exports are all views of it. */
import type { Drawing, SourceFile } from './running/records';
import type { Replay } from './running/replay';
import type { Origin } from './work';

export type Verdict = 'followed' | 'broken' | 'unsure';

export interface ExampleLine {
  /** `gap` stands for lines that were left out. */
  kind: 'text' | 'window' | 'gap';
  text: string;
  /** What we typed after it. */
  typed?: string;
  isWrong?: boolean;
}

export interface CodeLine {
  file: string;
  line: number;
}

export interface RuleReport {
  rule: string;
  verdict: Verdict;
  why: string;
  /** A changed rule or a known slip that explains every game, to follow "It": "plays as if there were 3 downs". */
  slip?: string;
  /** The line to edit. */
  file?: string;
  line?: number;
  /** Where that line is only the likeliest: up to three lines, with it first. */
  likely?: CodeLine[];
  /** Where the slip came out, if that is another line. */
  shownAt?: CodeLine;
  /** For a broken rule: 1 to mend first, then 2, and so on. */
  order?: number;
  /** For an unsure rule: the broken one that has to be mended before it can be judged. */
  waitsOn?: string;
  /** The shortest game that shows it. */
  example?: ExampleLine[];
  replay?: Replay;
}

export interface StudentReport {
  student: string;
  game: string;
  games: number;
  verdict: Verdict;
  notes: string[];
  rules: RuleReport[];
  /** The file that it starts from comes first. */
  sources: SourceFile[];
  /** Every file that it could have been started from. */
  files?: string[];
  /** What was handed in beside `sources`. */
  otherFiles?: string[];
  origin?: Origin;
  drawings?: { start: Drawing; end: Drawing; images?: Record<string, string> };
}

export function overallVerdict(parts: readonly { verdict: Verdict }[]): Verdict {
  const has = (verdict: Verdict) => parts.some((part) => part.verdict === verdict);
  if (has('broken')) return 'broken';
  return has('unsure') ? 'unsure' : 'followed';
}
