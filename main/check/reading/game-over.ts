/** Learns whether a question comes after the game, as "play again?" and a return to the opening menu do. */
import { isAnswer, recentLines, type Ending } from '../running/records';
import { ASKS_TO_PLAY_AGAIN, guessesFor, NONSENSE, OFFERS_YES_OR_NO, WAYS_OUT } from './guesses';
import type { Habits } from './habits';
import type { Asked, Outcome } from './probe';

/** Games in which to see when a question comes up: fewer where its words agree. */
const GAMES_TO_SEE = 10;
const GAMES_TO_CONFIRM = 2;

const endOf = ({ lines }: Asked) => lines.slice(-3).join(' ');

async function someAnswer(asked: Asked, test: (outcome: Outcome) => boolean): Promise<boolean> {
  const { likely, others } = guessesFor(asked.question, asked.lines);
  const isMenu = likely.length > 0;
  for (const text of [NONSENSE, ...likely, ...WAYS_OUT, ...(isMenu ? [] : others)]) {
    if (test(await asked.answer(text))) return true;
  }
  return false;
}

const canEnd = (asked: Asked) => someAnswer(asked, ({ endsProgram }) => endsProgram);
const canGoOn = (asked: Asked) => someAnswer(asked, ({ drawCount }) => drawCount > 0);

/** Whether it was asked, in the same words, before any of the game had been played. */
function openedTheGame(habits: Habits, { question, before, prompt }: Asked): boolean {
  const at = before.findIndex((entry) => isAnswer(entry) && entry.site === question.site);
  const earlier = before.slice(0, at);
  return at >= 0 && habits.amountPlayed(earlier) === 0 && (recentLines(earlier).at(-1) ?? '') === prompt;
}

/** "Play again?" by its words, and with a way out. Too little may have been played yet to be sure of it. */
export const offersAnotherGame = async (asked: Asked) => ASKS_TO_PLAY_AGAIN.test(asked.prompt) && canEnd(asked);

/** `amountsIn` plays that many more games, and gives how much of each had been played when the question came. */
export async function endingAt(
  habits: Habits,
  asked: Asked,
  amountsIn: (games: number) => Promise<number[]>,
): Promise<Ending['kind'] | undefined> {
  const amount = habits.amountPlayed(asked.before);
  if (amount === 0) return undefined;
  const isOpening = openedTheGame(habits, asked);
  if (habits.blanks) {
    // Every game of blanks asks the same questions, so one game shows as much as ten.
    const saysSo = ASKS_TO_PLAY_AGAIN.test(asked.prompt);
    const isOver = habits.areWholeGames([amount]) ? saysSo || isOpening : saysSo && OFFERS_YES_OR_NO.test(asked.prompt);
    return isOver ? 'finished' : undefined;
  }

  const saysSo = ASKS_TO_PLAY_AGAIN.test(endOf(asked));
  if (!saysSo && !((await canEnd(asked)) && (isOpening || (await canGoOn(asked))))) return undefined;
  const isPlain = saysSo && habits.areWholeGames([amount]);
  if (!habits.areWholeGames([amount, ...(await amountsIn(isPlain ? GAMES_TO_CONFIRM : GAMES_TO_SEE))]))
    return undefined;
  if (!saysSo) return isOpening ? 'finished' : 'left';

  const nonsense = await asked.answer(NONSENSE);
  const isIgnored =
    OFFERS_YES_OR_NO.test(endOf(asked)) &&
    nonsense.drawCount > 0 &&
    !(await someAnswer(asked, ({ reaction }) => reaction !== nonsense.reaction));
  return isIgnored ? 'restarts' : 'finished';
}
