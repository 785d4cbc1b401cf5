/** Finds the answer that gets on with the game, at a pause, a menu or a setting. It stops at the first that will do. */
import { bestBy } from '../../engine/lists';
import { callsAmong, findIgnoredCalls } from './calls';
import { guessesFor, NONSENSE, OFFERS_YES_OR_NO, takesAnything } from './guesses';
import type { Habits, Policy } from './habits';
import type { Asked, Outcome } from './probe';

/** After this many answers have sent it into a loop that never ends, the rest would too. */
const MOST_ENDLESS = 3;
const DRAWS_OF_A_HELP_PAGE = 2;

const leadsToPlay = ({ questionsToPlay }: Outcome) => questionsToPlay !== undefined;
const leadsOn = ({ comesBack, error, endsProgram }: Outcome) => !comesBack && !error && !endsProgram;

/** An answer is turned down if it gets the same reaction as nonsense, while another gets to the game sooner. */
function playingAmong(outcomes: Outcome[], nonsense: Outcome): Outcome[] {
  const playing = outcomes.filter(leadsToPlay);
  const soonest = Math.min(...playing.map(({ questionsToPlay = 0 }) => questionsToPlay));
  const isChoosy = (nonsense.questionsToPlay ?? Infinity) > soonest;
  return playing.filter(
    ({ reaction, questionsToPlay }) => !isChoosy || reaction !== nonsense.reaction || questionsToPlay === soonest,
  );
}

/** A page of help may draw too, but it soon comes back to its menu. */
function bestForPlay(playing: Outcome[], nonsense: Outcome): Outcome | undefined {
  const staying = playing.filter(({ comesBack, playsOn }) => !comesBack || playsOn);
  if (staying.length === 0 || (nonsense.comesBack && leadsToPlay(nonsense)))
    return bestBy(playing, ({ drawCount, questionsToPlay = 0 }) => (staying.length ? -questionsToPlay : drawCount));
  // A menu's first way to play is the plain game. Elsewhere, a longer way round leads through settings.
  const isMenu = /^\d$/.test(staying[0]?.text ?? '');
  return isMenu ? staying[0] : bestBy(staying, ({ questionsToPlay = 0 }) => -questionsToPlay);
}

/** For a program that draws nothing: the answer that gets furthest, even if that is only to a crash of its own. */
function furthest(outcomes: Outcome[], nonsense: Outcome): Outcome | undefined {
  const passed = outcomes.filter(({ comesBack }) => !comesBack);
  const isNew = ({ reaction, error }: Outcome) => reaction !== nonsense.reaction || error !== nonsense.error;
  return (
    passed.find((outcome) => leadsOn(outcome) && isNew(outcome)) ??
    passed.find(leadsOn) ??
    passed.find(isNew) ??
    passed[0] ??
    (nonsense.isAskedAgain || outcomes.some(isNew) ? undefined : outcomes[0])
  );
}

export async function findWayOn(habits: Habits, asked: Asked): Promise<Policy> {
  const { question, lines, prompt } = asked;
  const { likely, others } = guessesFor(question, lines);
  const nonsense = await asked.answer(NONSENSE);
  const isOpen = takesAnything(prompt) && !nonsense.error;
  const mayBeCall = habits.calls !== undefined && !isOpen && !OFFERS_YES_OR_NO.test(prompt);

  const outcomes: Outcome[] = [];
  for (const text of [...likely, ...others]) {
    const outcome = await asked.answer(text);
    if (habits.blanks && leadsOn(outcome)) return { say: text };
    outcomes.push(outcome);
    const playing = playingAmong(outcomes, nonsense);
    const calls = habits.calls && callsAmong(playing);
    if (calls) return calls;

    const best = bestForPlay(playing, nonsense);
    if (best && !habits.calls && !best.comesBack && best.questionsToPlay === 0) break;
    if (outcomes.filter(({ isEndless }) => isEndless).length >= MOST_ENDLESS) break;
    if (outcomes.length < likely.length) continue;
    const lacksOtherCall = mayBeCall && best && (best.questionsToPlay === 0 || best.comesBack);
    if (best ? !lacksOtherCall : isOpen && outcomes.some(({ comesBack, error }) => !comesBack && !error)) break;
  }

  const ignored = habits.calls && (await findIgnoredCalls(habits.calls, asked));
  if (ignored) return ignored;
  // Where nothing but a page of help draws, the game is behind the option that crashes.
  const playing = bestForPlay(playingAmong(outcomes, nonsense), nonsense);
  const isGame = playing && (!playing.comesBack || playing.drawCount > DRAWS_OF_A_HELP_PAGE);
  const crash = outcomes
    .slice(0, likely.length)
    .find(({ error, text }) => error && (error !== nonsense.error || /^\d$/.test(text)));
  const best = isGame ? playing : (crash ?? playing ?? furthest(outcomes, nonsense));
  // A pause in a loop that draws nothing looks like a question that takes no answer.
  const text = best?.text ?? (isOpen ? outcomes[0]?.text : undefined);
  return text === undefined ? { stop: 'stuck' } : { say: text };
}
