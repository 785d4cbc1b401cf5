/** One game of a student's, as the little that it takes to have their program play it again. */
import { isAnswer, isDraw, isText, type Entry, type GameOptions, type GameRecord, type Program } from './records';

export interface Replay {
  seed: number;
  answers: string[];
  /** Every draw's fraction, in order. */
  luck: number[];
  /** The printed line where the slip comes out: its place among all that the game prints, and its words. */
  slip?: { place: number; text: string };
}

export function replayOf({ seed, entries }: GameRecord, slip?: Entry): Replay {
  const answers = entries.filter(isAnswer).map(({ text }) => text);
  const luck = entries.filter(isDraw).map(({ fraction }) => fraction);
  return { seed, answers, luck, slip: slip && isText(slip) ? { place: slip.place, text: slip.text } : undefined };
}

/** It stops at the first question or draw that the game didn't get to. */
export function playAgain(
  program: Program,
  { seed, answers, luck }: Replay,
  options?: GameOptions,
): Promise<GameRecord> {
  const [replies, fractions] = [answers.values(), luck.values()];
  const respond = () => {
    const { value: text } = replies.next();
    return text === undefined ? undefined : { text };
  };
  return program.play(seed, respond, { ...options, luck: () => fractions.next().value ?? 'stop' });
}
