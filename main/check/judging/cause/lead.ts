import type { Entry, GameRecord, Program, Site } from '../../running/records';

/** What a judge knows of one slip, for the search to start from. */
export interface Lead {
  /** The shortest game that shows it, and where in that game. */
  record: GameRecord;
  entry?: Entry;
  /** The part of that game in which it must have happened: the entries from `from` up to `to`. */
  during: { from: number; to: number };
  /** Where it had come out by, if that is later. */
  shownBy?: number;
  /** Games, or the same game's earlier part, in which the program did right. */
  right: GameRecord[];
  /** Lines that the judge has reason to suspect, such as the one that should have announced a win. */
  suspects?: Site[];
  /** True where the slip is that something ended too soon or too late. */
  isOfEnding?: boolean;
  /** The numbers in the rules, one of which may belong where the program has another. */
  numbers?: number[];
  /** Plays some games on an edited program. True if the slip has gone, and what was right is right still. */
  isMendedIn?(edited: Program): Promise<boolean>;
}

/** For a crash, or a game that never ends. No edit can be known to mend these: leaving out a line would stop either. */
export const leadFromEnding = ({ entries }: GameRecord): Omit<Lead, 'record' | 'entry'> => ({
  during: { from: 0, to: entries.length },
  right: [],
});
