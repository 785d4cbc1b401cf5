/** What a game with moves and luck tells the judge: its cases, its quantities, its known slips and its sentences. */
import type { Display, Quantities, Reading, Sight } from '../reading/display';
import type { Passage } from '../reading/places';
import type { Sitting } from '../reading/sitting';
import type { GameRecord, Site, Text } from '../running/records';

/** What the rules give after a move. */
export interface Position {
  isOver: boolean;
}

/** The rulebook, or a guess at the one that the program really plays by. */
export interface Model<Move, Facts> {
  opening: Facts;
  next(before: Facts, move: Move): Facts;
}

export interface Variant<Move, Facts> extends Model<Move, Facts> {
  rule: string;
  /** Follows "It": "plays as if there were 3 downs". */
  slip: string;
  /** True where another slip ends every game just the same, so that only printed numbers can tell. */
  needsNumbers?: boolean;
  /** True for a way to play that the handout doesn't ask for and doesn't forbid. */
  isDoubtful?: boolean;
}

/** A script of moves. `tests` counts from 1 to the move that it is there for, where there is just one. */
export interface Case<Move> {
  moves: Move[];
  tests?: number;
}

export interface Game<Move> {
  case: Case<Move>;
  record: GameRecord;
  /** The moves that the program really made, which may be fewer or more than the script's. */
  moves: Move[];
  /** Its opening, and then what followed each move. */
  passages: Passage[];
  /** False if its luck didn't fall as it was set, so that it can't be held against the program. */
  isSteered: boolean;
}

/** A game's opening, which is step 0, or one move of it. */
export interface Step<Move, Facts> extends Sight<Facts> {
  game: Game<Move>;
  number: number;
  /** Whether the program made another move after it. */
  goesOn: boolean;
  /** False if a crash or a limit cut it short. */
  isWhole: boolean;
}

/** The first place in a game where the program and the rules part. */
export interface Slip<Move, Facts> {
  /** Up to and with `at`, where it came out. */
  steps: Step<Move, Facts>[];
  at: Step<Move, Facts>;
  /** The move that is to blame. */
  culprit: Step<Move, Facts>;
  /** With no wrong number, the game ended too soon or went on too long. */
  wrong?: Reading & { quantity: string };
}

export interface Comparison<Move, Facts> {
  model: Model<Move, Facts>;
  display: Display<Facts>;
  /** In the order of their games, which is the simplest first. */
  slips: Slip<Move, Facts>[];
  /** Each game's steps before its slip. */
  agreed: Step<Move, Facts>[][];
}

export interface Charge {
  rule: string;
  /** What the program did, and what the rule gives. */
  why: string;
  slip?: string;
  /** The line to mark, where it isn't the wrong number's. */
  entry?: Text;
  /** True where the wrong number does no harm to play, so that all else can be judged without it. */
  isOnlyShown?: boolean;
  /** True for a number that isn't shown. Beside another slip, it may be there and only be wrong. */
  isMissing?: boolean;
  suspects?: Site[];
  /** Other kinds of move that the same slip spoils. */
  spoils?: string[];
  /** True where a person has to decide. */
  isDoubtful?: boolean;
}

export interface Exam<Move, Facts extends Position> {
  sitting: Sitting;
  model: Model<Move, Facts>;
  /** False if the reading of its luck is only likely, which may clear a program but can't accuse one. */
  isSure: boolean;
  /** The numbers that a right program is written with. */
  numbers: number[];
  quantities: Quantities<Facts>;
  /** The quantities that are a slip when they are wrong, in the order to look at them. */
  watched: string[];
  /** For each rule, those that have to be kept before it can be judged. */
  restsOn: Record<string, string[]>;
  /** The simplest first, each with one new thing in it. */
  cases(model: Model<Move, Facts>): Case<Move>[];
  variants(model: Model<Move, Facts>): Variant<Move, Facts>[];
  play(wanted: Case<Move>, seed: number, sitting: Sitting): Promise<Game<Move>>;
  /** Shorter cases that may show the same slip. */
  simpler?(slip: Slip<Move, Facts>, model: Model<Move, Facts>): Case<Move>[];
  /** A number that no rule asks for, and that counts only to show where a game that ends off time went wrong. */
  clueIn?: (display: Display<Facts>, step: Step<Move, Facts>, next?: Step<Move, Facts>) => Reading | undefined;
  /** Moves of one kind go through the same code, so one slip may spoil them all. */
  kindOf(facts: Facts): string;
  charge(
    slip: Slip<Move, Facts>,
    comparison: Comparison<Move, Facts>,
    endsOnTime: (wanted: Case<Move>) => Promise<boolean>,
  ): Charge | Promise<Charge>;
}
