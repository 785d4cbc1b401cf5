/** One game of a student's, as the little that it takes to have their program play it again. */
import { isAnswer, isText, type Entry, type GameOptions, type GameRecord, type Program } from './records';

export interface Replay {
  seed: number;
  answers: string[];
  /** The printed line where the slip comes out: its place among all that the game prints, and its words. */
  slip?: { place: number; text: string };
}

export function replayOf({ seed, entries }: GameRecord, slip?: Entry): Replay {
  const answers = entries.filter(isAnswer).map(({ text }) => text);
  return { seed, answers, slip: slip && isText(slip) ? { place: slip.place, text: slip.text } : undefined };
}

/** It stops at the first question that the game didn't answer. */
export function playAgain(program: Program, { seed, answers }: Replay, options?: GameOptions): Promise<GameRecord> {
  const left = answers.map((text) => ({ text }));
  return program.play(seed, () => left.shift(), options);
}
