/** Tries one answer at one question, in a replay of the game that reached it, and sees what comes of it. */
import { keyOf } from '../running/luck';
import { guessesFor, OFFERS_YES_OR_NO } from './guesses';
import {
  isAnswer,
  isDraw,
  isText,
  recentLines,
  type Entry,
  type Program,
  type Question,
  type Reply,
  type Site,
} from '../running/records';

const LOOK_AHEAD = 6;
/** For the questions beyond the one being tried. One that is asked again gets the next of these. */
const STOPGAPS = ['r', '', '1', 'y', 'Sam'];

export interface Outcome {
  text: string;
  /** How many more questions came before chance was next drawn, if it was. */
  questionsToPlay?: number;
  /** Where the first draws after the answer came from. */
  draws: string;
  /** The lines of code that printed or asked straight after it. */
  reaction: string;
  error?: string;
  endsProgram: boolean;
  /** Whether it leads round to a question that was just asked, and whether the very next one is another. */
  asksAgain: boolean;
  movesOn: boolean;
}

function untilAnswer(entries: Entry[]): Entry[] {
  const end = entries.findIndex(isAnswer);
  return end < 0 ? entries : entries.slice(0, end);
}

export async function probe(
  program: Program,
  seed: number,
  before: Reply[],
  text: string,
  known: (question: Question, soFar: Entry[]) => Reply | undefined,
): Promise<Outcome> {
  const asked: Site[] = [];
  let start = Infinity;
  let given = 0;
  const { entries, ending } = await program.play(seed, (question, soFar) => {
    if (given < before.length) return before[given++];
    const visits = asked.filter((site) => site === question.site).length;
    asked.push(question.site);
    if (asked.length === 1) {
      start = soFar.length + 1;
      return { text };
    }
    if (question.site === asked[0] || asked.length > LOOK_AHEAD || soFar.slice(start).some(isDraw)) return undefined;
    const lines = recentLines(soFar);
    const isYesOrNo = OFFERS_YES_OR_NO.test(lines.at(-1) ?? '');
    const stopgaps =
      question.keys ?? (question.reader === 'whole' ? ['1'] : isYesOrNo ? guessesFor(question, lines) : STOPGAPS);
    return known(question, soFar) ?? { text: stopgaps[visits % stopgaps.length] ?? '' };
  });

  const after = entries.slice(start);
  const firstDraw = after.findIndex(isDraw);
  const sitesOf = (some: Entry[]) => some.map(({ site }) => site).join();
  return {
    text,
    questionsToPlay: firstDraw < 0 ? undefined : after.slice(0, firstDraw).filter(isAnswer).length,
    draws: firstDraw < 0 ? '' : untilAnswer(after.slice(firstDraw)).filter(isDraw).map(keyOf).join(),
    reaction: `${sitesOf(untilAnswer(after).filter(isText))}>${asked[1] ?? ''}`,
    error: ending.kind === 'crashed' && asked.length === 1 ? `${ending.error ?? ''} ${ending.site ?? ''}` : undefined,
    endsProgram: ending.kind === 'finished' && firstDraw < 0,
    movesOn: asked.length > 1 && asked[1] !== asked[0],
    asksAgain:
      firstDraw < 0 &&
      asked.length > 1 &&
      ending.kind === 'stopped' &&
      asked
        .slice(1, -1)
        .concat(asked[0] ?? '')
        .includes(asked.at(-1) ?? ''),
  };
}
