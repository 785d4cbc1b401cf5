/** Tries one answer at one question, in a replay of the game that reached it, and sees what comes of it. */
import { keyOf } from '../running/luck';
import { isAnswer, isDraw, isText, recentLines } from '../running/records';
import type { Entry, GameRecord, Luck, Program, Question, Reply, Responder, Site } from '../running/records';
import { guessesFor, OFFERS_YES_OR_NO } from './guesses';

const QUESTIONS_AHEAD = 6;
/** As many as the shortest game of Bunco takes, and more than a page of help is likely to. */
const DRAWS_AHEAD = 18;
const ENTRIES_AHEAD = 2000;
/** A loop that never ends would use up a whole game's time for each answer tried. */
const MILLISECONDS = 500;
/** For the questions beyond the one being tried. One that is asked again gets the next of these. */
const STOPGAPS = ['r', '', '1', 'y', 'Sam'];

export interface Outcome {
  text: string;
  /** The lines of code that printed or asked straight after it. */
  reaction: string;
  /** The numbers in what they printed. */
  numbers: string;
  /** The crash that came straight after it. */
  error?: string;
  isEndless: boolean;
  /** Whether the program finished with no more play. */
  endsProgram: boolean;
  /** Whether the very same question came next. */
  isAskedAgain: boolean;
  /** Whether it led back to this question, or round in a circle, by any way. */
  comesBack: boolean;
  /** How many more questions came before chance was next drawn, if it was. */
  questionsToPlay?: number;
  /** Where the first draws after the answer came from. */
  draws: string;
  drawCount: number;
  /** Whether play went on to draw again after another question. */
  playsOn: boolean;
}

/** A question that has come up for the first time, and the means to try answers at it. */
export interface Asked {
  question: Question;
  /** The game up to it. */
  before: Entry[];
  /** What was printed since the last answer, and the last line of that. */
  lines: string[];
  prompt: string;
  /** With `looksAhead` false, the replay stops at the next question. */
  answer(text: string, looksAhead?: boolean): Promise<Outcome>;
}

/** The entries before the first answer, then those before the second, and so on. */
function betweenAnswers(entries: Entry[]): Entry[][] {
  const parts: Entry[][] = [[]];
  for (const entry of entries) {
    if (isAnswer(entry)) parts.push([]);
    else parts.at(-1)?.push(entry);
  }
  return parts;
}

const partsThatDraw = (entries: Entry[]) => betweenAnswers(entries).filter((part) => part.some(isDraw));

function stopgapFor(question: Question, lines: string[], visits: number): Reply {
  const isYesOrNo = OFFERS_YES_OR_NO.test(lines.at(-1) ?? '');
  const stopgaps =
    question.keys ?? (question.reader === 'whole' ? ['1'] : isYesOrNo ? guessesFor(question, lines).likely : STOPGAPS);
  return { text: stopgaps[visits % stopgaps.length] ?? '' };
}

/** Whether the program did the same with both answers. */
export const areAlike = (one: Outcome, other: Outcome) =>
  one.reaction === other.reaction && one.draws === other.draws && one.error === other.error;

/** `reached` stops at the question. `known` answers the questions beyond it, where they have been learned. */
export function probesAt(program: Program, reached: GameRecord, question: Question, known: Responder): Asked {
  const { seed, entries: before } = reached;
  const lines = recentLines(before);
  const start = before.length + 1;

  async function probe(text: string, looksAhead: boolean, mostMilliseconds?: number): Promise<Outcome> {
    const replies: Reply[] = [...before.filter(isAnswer), { text }];
    const fractions = before.filter(isDraw).map(({ fraction }) => fraction);
    const sites: Site[] = [];
    let drawCount = 0;
    const luck: Luck = () => fractions.shift() ?? (++drawCount > DRAWS_AHEAD ? 'stop' : undefined);
    const respond: Responder = (next, soFar) => {
      if (replies.length > 0) return replies.shift();
      const visits = sites.filter((site) => site === next.site).length;
      sites.push(next.site);
      const isFarEnough = sites.length >= QUESTIONS_AHEAD || partsThatDraw(soFar.slice(start)).length > 1;
      if (!looksAhead || next.site === question.site || isFarEnough) return undefined;
      return known(next, soFar) ?? stopgapFor(next, recentLines(soFar), visits);
    };
    const mostEntries = start + ENTRIES_AHEAD;
    const { entries, ending } = await program.play(seed, respond, { luck, mostEntries, mostMilliseconds });
    if (replies.length > 0 && mostMilliseconds) return probe(text, looksAhead);

    const parts = betweenAnswers(entries.slice(start));
    const [first = []] = parts;
    const [firstToDraw, secondToDraw] = parts.filter((part) => part.some(isDraw));
    const isCircling = !firstToDraw && ending.kind === 'stopped' && sites.slice(0, -1).includes(sites.at(-1) ?? '');
    return {
      text,
      reaction: [...new Set(first.filter(isText).map(({ site }) => site)), '>', sites[0]].join(),
      numbers: first.flatMap((entry) => (isText(entry) ? (entry.text.match(/\d+/g) ?? []) : [])).join(),
      error: ending.kind === 'crashed' && sites.length === 0 ? `${ending.error ?? ''} ${ending.site ?? ''}` : undefined,
      isEndless: ending.kind === 'spun' || ending.kind === 'flooded',
      endsProgram: ending.kind === 'finished' && !firstToDraw,
      isAskedAgain: sites[0] === question.site && recentLines(first).at(-1) === lines.at(-1),
      comesBack: sites.includes(question.site) || isCircling,
      questionsToPlay: firstToDraw && parts.indexOf(firstToDraw),
      draws: firstToDraw?.filter(isDraw).map(keyOf).join() ?? '',
      drawCount,
      playsOn: secondToDraw !== undefined,
    };
  }

  const tried = new Map<string, Promise<Outcome>>();
  const answer = (text: string, looksAhead = true) => {
    const key = `${String(looksAhead)} ${text}`;
    const outcome = tried.get(key) ?? probe(text, looksAhead, MILLISECONDS);
    tried.set(key, outcome);
    return outcome;
  };
  return { question, before, lines, prompt: lines.at(-1) ?? '', answer };
}
