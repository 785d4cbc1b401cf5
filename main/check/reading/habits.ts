/** Works out what kind of question a program is asking, from what it does with each answer. */
import { bestBy, groupBy } from '../../engine/lists';
import { guessesFor, NONSENSE, optionsIn } from './guesses';
import type { Outcome } from './probe';
import type { Entry, Question } from '../running/records';

/** What the player needs to know of a game. */
export interface Habits {
  /** For a game with two calls: the usual ways to type them. */
  calls?: [string, string][];
  /** How much of a game these entries hold, in any unit. */
  amountPlayed(entries: Entry[]): number;
  /** Given how much had been played when a question first came up, in several games: is it asked after the game? */
  areWholeGames(amounts: number[]): boolean;
  /** The answer that keeps to the rules, for a question about setting the game up. */
  suggest?(question: string): string | undefined;
}

export type Try = (text: string) => Promise<Outcome>;

export interface CallAnswers {
  answers: [string, string];
  /** False for a menu or another language, where only their results show which call is which. */
  areNamed: boolean;
}

const leadsToPlay = ({ questionsToPlay }: Outcome) => questionsToPlay !== undefined;

async function tryAll(texts: string[], attempt: Try): Promise<Outcome[]> {
  const outcomes = [];
  for (const text of texts) outcomes.push(await attempt(text));
  return outcomes;
}

/** An answer is turned down if it gets the same reaction as nonsense, while another gets to the game sooner. */
function accepted(outcomes: Outcome[], nonsense: Outcome): Outcome[] {
  const playing = outcomes.filter(leadsToPlay);
  const soonest = Math.min(...playing.map(({ questionsToPlay = 0 }) => questionsToPlay));
  const isChoosy = (nonsense.questionsToPlay ?? Infinity) > soonest;
  return playing.filter(
    ({ reaction, questionsToPlay }) => !isChoosy || reaction !== nonsense.reaction || questionsToPlay === soonest,
  );
}

/** The usual spellings are tried first, since that is quick and nearly always enough. */
export async function findUsualCalls(
  habits: Habits,
  question: Question,
  lines: string[],
  attempt: Try,
): Promise<CallAnswers | undefined> {
  const offered = (some: string[]) => question.keys ?? optionsIn(some);
  const nonsense = await attempt(NONSENSE);
  const spellings = habits.calls ?? [];
  for (const answers of spellings) {
    const pair = await tryAll(answers, attempt);
    const [first, second] = pair;
    const isPlain = (some: string[]) => spellings.some((both) => both.every((word) => offered(some).includes(word)));
    const plays = (outcome: Outcome) =>
      outcome.questionsToPlay === 0 || (outcome.error !== undefined && outcome.error !== nonsense.error);
    const differ = first?.draws !== second?.draws;
    const isNeverDrawnFor = pair.every(
      (outcome) =>
        !leadsToPlay(outcome) && !outcome.error && !outcome.endsProgram && outcome.reaction !== nonsense.reaction,
    );
    const isCall = pair.every(plays)
      ? differ || isPlain(lines.slice(-1)) || (isPlain(lines) && !plays(nonsense))
      : isPlain(lines.slice(-1)) &&
        (isNeverDrawnFor ||
          (differ &&
            accepted(pair, nonsense).length === 2 &&
            pair.every(({ questionsToPlay }) => questionsToPlay === 1)));
    if (isCall) return { answers, areNamed: true };
  }
  return undefined;
}

export interface Survey {
  calls?: CallAnswers;
  /** The answer that gets on with the game. Undefined if every one was turned down. */
  best?: string;
  /** Whether some answer goes on to more play, and whether some answer ends the program. */
  canGoOn: boolean;
  canEnd: boolean;
  /** Whether it goes straight on, whatever is typed. */
  isIgnored: boolean;
}

export async function survey(habits: Habits, question: Question, lines: string[], attempt: Try): Promise<Survey> {
  const suggested = habits.suggest?.(lines.at(-1) ?? '');
  const guesses = [...(suggested ? [suggested] : []), ...guessesFor(question, lines)];
  const outcomes = await tryAll(guesses, attempt);
  const nonsense = await attempt(NONSENSE);
  const playing = accepted(outcomes, nonsense);

  const atOnce = playing.filter(({ questionsToPlay = 0 }) => questionsToPlay <= 1);
  const sameWait = atOnce.filter(({ questionsToPlay }) => questionsToPlay === atOnce[0]?.questionsToPlay);
  const [one, other] = [...groupBy(sameWait, ({ draws }) => draws).values()].map(([first]) => first?.text ?? '');
  const hasCalls = habits.calls && one !== undefined && other !== undefined;

  // A menu's first way to play is the plain game. Elsewhere, a longer way round leads through settings.
  const isMenu = /^\d$/.test(playing[0]?.text ?? '');
  const quickest = isMenu ? playing[0] : bestBy(playing, ({ questionsToPlay = 0 }) => -questionsToPlay);
  const passed = outcomes.filter(({ asksAgain }) => !asksAgain);
  const isNew = ({ error, reaction }: Outcome) => !error && reaction !== nonsense.reaction;
  const furthest =
    passed.find((outcome) => !outcome.endsProgram && isNew(outcome)) ?? passed.find(({ error }) => !error);
  const deepestCrash = passed.find(({ error }) => error !== nonsense.error) ?? passed[0];
  const takesAnything = outcomes.every(({ reaction }) => reaction === nonsense.reaction);
  const isUnfussy = takesAnything && nonsense.movesOn;
  return {
    calls: hasCalls ? { answers: [one, other], areNamed: false } : undefined,
    best: (quickest ?? furthest ?? (isUnfussy ? outcomes[0] : deepestCrash))?.text,
    canGoOn: playing.length > 0,
    canEnd: outcomes.some(({ endsProgram }) => endsProgram),
    isIgnored: takesAnything && nonsense.questionsToPlay !== undefined,
  };
}
