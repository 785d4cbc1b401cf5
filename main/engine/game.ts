/** The contract between a game and everything else. The engine knows games only through these types. */
import type { HouseRules, RuleValues } from './house-rules';
import type { Line } from './words';

/** The types that one game is made of. */
export interface Parts {
  rules: RuleValues;
  state: unknown;
  /** Saved as text, so `String(answer)` must read back as the same answer. */
  answer: string | number;
  outcome: unknown;
  event: unknown;
}

export interface Weighted<Outcome> {
  outcome: Outcome;
  /** A whole number above zero. */
  weight: number;
}

/** Chance is listed, worst to best, and never drawn by the game. So play and exact odds can't disagree. */
export interface Chance<Outcome = unknown> {
  kind: 'chance';
  outcomes: Weighted<Outcome>[];
  /** Which of the seed's draws settles it, where that isn't simply the next one. */
  luckIndex?: number;
}

type Turn<Outcome> = { kind: 'ask' } | Chance<Outcome> | { kind: 'over' };

export interface Step<P extends Parts = Parts> {
  state: P['state'];
  events: P['event'][];
}

export interface Rulebook<P extends Parts> {
  start(rules: P['rules']): Step<P>;
  turn(state: P['state'], rules: P['rules']): Turn<P['outcome']>;
  answer(state: P['state'], answer: P['answer'], rules: P['rules']): Step<P>;
  resolve(state: P['state'], outcome: P['outcome'], rules: P['rules']): Step<P>;
}

/** Milliseconds before an event is told: a silent `pause`, or `motion` while the stage acts it out. */
export interface Timing {
  pause?: number;
  motion?: number;
  /** True if the window holds before this event until the player goes on. */
  waits?: boolean;
}

export interface Narration<P extends Parts> {
  question(state: P['state']): string;
  /** Understands what the player typed, or throws a Refusal. */
  read(text: string, state: P['state']): P['answer'];
  /** The seed may pick among wordings or go into a code. It must not be used to look ahead. */
  tell(event: P['event'], state: P['state'], rules: P['rules'], seed: string): Line[];
  timing(event: P['event']): Timing;
  /** Where the game stands, said again after an undo. */
  recap(state: P['state'], rules: P['rules']): Line[];
  help(rules: P['rules']): string[];
}

interface TeachingCase {
  name: string;
  outcomes: string;
  /** Answers given for the player, where luck alone can't make the case. */
  answers?: string[];
}

interface Scripting<P extends Parts> {
  /** How to write outcomes, to follow "Give ". */
  format: string;
  /** Splits a typed list into outcomes, spelled as `write` spells them. */
  split(text: string): string[];
  write(outcome: P['outcome']): string;
  /** Every outcome that some move can produce. */
  possible(rules: P['rules']): P['outcome'][];
  cases: TeachingCase[];
}

interface Result {
  text: string;
  /** What records are made from: 1 or 0 for a win or a loss, or the score. */
  value: number;
  /** What the player's calls cost, in wins, where that is part of the result. */
  cost?: number;
}

export interface Remark {
  good: boolean;
  text: string;
}

/** A game's opening questions, where they can also be filled in as a form, in any order. */
export interface Sheet<P extends Parts> {
  /** How many fields it has. */
  size: number;
  /** One answer for each field. */
  sampleFor(seed: string): string[];
  /** How the form lays the fields out. A field is its question's place in the game's order. */
  groups: { title: string; boxes: { field: number; label: string }[] }[];
  /** Like `Narration.read`, for any field. */
  read(text: string, field: number): P['answer'];
  remarks(texts: string[], rules: P['rules']): (Remark | undefined)[];
}

/** What goes on a game's rule sheet. */
export interface Assignment<P extends Parts> {
  /** What the handout marks it out of, where it says. */
  points?: number;
  rules(rules: P['rules']): string[];
  /** What the checker looks for, by the rules' public names. */
  checks(rules: P['rules']): Record<string, string>;
  sample: { seed: string; answerAt(move: number): string };
}

/** One call that is open to the player, and all that can follow from it. */
export interface Prospect<P extends Parts = Parts> {
  call: P['answer'];
  branches: { chance: number; events: P['event'][] }[];
}

interface Solvable<P extends Parts> {
  /** Holds what decides the future, not what merely adds up. */
  key(state: P['state'], rules: P['rules']): string;
  calls: P['answer'][];
  /** A whole number, never negative. */
  reward(event: P['event']): number;
}

/** A game that pays 1 for a win, and never returns to a position. */
export interface WinOdds<P extends Parts = Parts> extends Solvable<P> {
  goal: 'win';
  /** Names for the three numbers that `locate` gives: the map's page, its x and its y. */
  axes: [string, string, string];
  locate(state: P['state']): [number, number, number];
  /** One plain sentence on why the better call is better. */
  explain(better: Prospect<P>, worse: Prospect<P>): string;
}

/** A game with a single call, which returns to a position only by scoring. */
interface ScoreOdds<P extends Parts> extends Solvable<P> {
  goal: 'score';
}

export type Odds<P extends Parts = Parts> = WinOdds<P> | ScoreOdds<P>;

export interface Game<P extends Parts = Parts, Scene = unknown> {
  id: string;
  title: string;
  tagline: string;
  /** Starts this game's codes, and so can never change. */
  codeLetter: string;
  /** What its code is called, if not a game code. */
  codeName?: string;
  houseRules: HouseRules<P['rules']>;
  rulebook: Rulebook<P>;
  narration: Narration<P>;
  scripting: Scripting<P>;
  /** What the stage draws once these events have been told. */
  scene(events: P['event'][], rules: P['rules'], seed: string): Scene;
  /** The scene in words, for those who can't see it. */
  describe(scene: Scene): string;
  /** The event's line of `--json` output, if it has one. Scripts rely on these. */
  toJson(event: P['event'], seed: string): object | undefined;
  result(state: P['state'], rules: P['rules']): Result;
  records(values: number[]): { label: string; value: string }[];
  /** True for a contest, which has no undo and no coach. */
  isUnaided?: boolean;
  /** True where any word could be an answer, so that `help` and `quit` need their slash. */
  takesFreeText?: boolean;
  /** The answer that `all` and `--auto` keep giving, in a game without choices. */
  autoAnswer?: P['answer'];
  assignment?: Assignment<P>;
  sheet?: Sheet<P>;
  odds?: Odds<P>;
}
