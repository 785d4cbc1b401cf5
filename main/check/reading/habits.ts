/** What the player needs to know of a game, and what it learns about each question. */
import type { Ending, Entry } from '../running/records';

export interface Habits {
  /** For a game with two calls: the usual ways to type them. */
  calls?: [string, string][];
  /** For a game whose names and numbers are typed in: what a prompt sounds as if it wants. */
  blanks?: (prompt: string) => Wants;
  /** How much of a game these entries hold, in any unit. */
  amountPlayed(entries: Entry[]): number;
  /** Given how much had been played when a question first came up, in several games: is it asked after the game? */
  areWholeGames(amounts: number[]): boolean;
  /** The answer that keeps to the rules, for a question about setting the game up. */
  suggest?(question: string): string | undefined;
}

export interface Wants {
  words: boolean;
  number: boolean;
  /** How many numbers it might take on one line, and whether it says that it does. */
  together: number;
  saysTogether: boolean;
}

export interface Calls {
  answers: [string, string];
  /** False for a menu or another language, where only their results show which call is which. */
  areNamed: boolean;
}

/** A question that takes whatever words or number the judge likes. */
export interface Blank {
  takes: 'words' | 'number';
  /** What is typed where the judge doesn't say. */
  sample: string;
  /** What was printed since the last answer, and the line of it that asks. */
  lines: string[];
  prompt: string;
  /** For several numbers on one line. */
  separator?: string;
  /** It says to press Enter, and takes a word just as well. */
  mayBePause?: boolean;
}

/** How to answer one question. */
export type Policy = { say: string } | Calls | Blank | { stop: Ending['kind'] };
