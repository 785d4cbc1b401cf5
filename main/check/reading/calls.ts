/** Learns whether a question is the choice between a game's two calls. */
import { ASKS_TO_PLAY_AGAIN, NONSENSE, optionsIn, takesAnything } from './guesses';
import type { Calls } from './habits';
import { areAlike, type Asked, type Outcome } from './probe';

type Spellings = [string, string][];

const offeredIn = (lines: string[], spellings: Spellings, { question }: Asked) =>
  spellings.find((both) => both.every((word) => (question.keys ?? optionsIn(lines)).includes(word)));

/** As "play" does at an opening menu: the play comes with later questions. */
const leadsElsewhere = ({ playsOn, questionsToPlay = 0 }: Outcome) => playsOn || questionsToPlay > 0;

/** The usual spellings are tried first, since that is quick and nearly always enough. */
export async function findUsualCalls(spellings: Spellings, asked: Asked): Promise<Calls | undefined> {
  const { lines, prompt } = asked;
  const isOffered = offeredIn(lines, spellings, asked) !== undefined;
  if (!isOffered && (takesAnything(prompt) || ASKS_TO_PLAY_AGAIN.test(prompt))) return undefined;

  let halfWritten: [string, string] | undefined;
  for (const answers of spellings) {
    const pair = [await asked.answer(answers[0]), await asked.answer(answers[1])] as const;
    const [first, second] = pair;
    const drawAtOnce = pair.filter(({ questionsToPlay }) => questionsToPlay === 0);
    if (drawAtOnce.length === 2 && first.draws !== second.draws && first.playsOn === second.playsOn)
      return { answers, areNamed: true };

    // "(r)ules or (p)lay" is no call: only one of those leads to the game.
    const isMenu = leadsElsewhere(first) !== leadsElsewhere(second) && drawAtOnce.every(leadsElsewhere);
    if (isMenu || !isOffered) continue;
    const nonsense = await asked.answer(NONSENSE);
    if (pair.every((outcome) => !areAlike(outcome, nonsense))) return { answers, areNamed: true };
    if (!areAlike(first, second) || first.numbers !== second.numbers) halfWritten ??= answers;
  }
  return halfWritten && { answers: halfWritten, areNamed: true };
}

/** For a question that asks for a call, where no two answers were seen to differ. */
export async function findIgnoredCalls(spellings: Spellings, asked: Asked): Promise<Calls | undefined> {
  const answers = offeredIn([asked.prompt], spellings, asked);
  const outcome = answers && (await asked.answer(answers[0]));
  const isIgnored =
    outcome &&
    !/^(ValueError|NumberFormat|InputMismatch)/.test(outcome.error ?? '') &&
    !leadsElsewhere(outcome) &&
    (outcome.drawCount > 0 || !outcome.comesBack);
  return isIgnored ? { answers, areNamed: true } : undefined;
}

/** Two answers that get to play equally soon, and draw from different lines of code. */
export function callsAmong(playing: Outcome[]): Calls | undefined {
  const [one, ...rest] = playing.filter(({ questionsToPlay = 0 }) => questionsToPlay <= 1);
  const other = rest.find(
    ({ questionsToPlay, playsOn, draws }) =>
      questionsToPlay === one?.questionsToPlay && playsOn === one?.playsOn && draws !== one.draws,
  );
  return one && other && { answers: [one.text, other.text], areNamed: false };
}
