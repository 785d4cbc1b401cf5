/** Walks through a rap program's questions one at a time, and learns which take text, which a number, and which a set answer. */
import { ASKS_TO_PLAY_AGAIN, guessesFor } from '../../../check/reading/guesses';
import {
  isAnswer,
  isText,
  recentLines,
  type GameRecord,
  type Program,
  type Question,
} from '../../../check/running/records';
import { bestBy, findLast, sum } from '../../../engine/lists';
import { JUDGES } from '../rules';
import { amountAskedFor, ASKS, lettersOf } from './hints';

const MOST_QUESTIONS = 70;
/** Two ages, and two scores each where the third is drawn. */
const FEWEST_NUMBERS = 6;
const NUMBER = '20';
const SEPARATORS = [' ', ','];

export interface Slot extends Question {
  /** What was printed since the last answer. */
  lines: string[];
  prompt: string;
  kind: 'text' | 'number' | 'fixed';
  answer: string;
  /** For a question that takes all three scores at once. */
  separator?: string;
}

export interface Interview {
  slots: Slot[];
  record: GameRecord;
}

interface Trial {
  answer: string;
  record: GameRecord;
  next?: Question;
  /** The lines of code that printed or asked straight after the answer. */
  reaction: string;
}

/** A word that no program would print by itself, and that rhymes with none of the others. */
const wordFor = (position: number) => `Zorv${'bcdfghklm'.charAt(position / 9)}o${'bcdfghklm'.charAt(position % 9)}`;

const countNumbers = (slots: Slot[]) =>
  sum(slots.map(({ kind, separator }) => (kind === 'number' ? (separator ? JUDGES : 1) : 0)));
const promptIn = (lines: string[]) =>
  findLast(lines.slice(-2), (line) => Object.values(ASKS).some((hint) => hint.test(line))) ?? lines.at(-1) ?? '';

const soundsLikeAPause = (prompt: string) => ASKS.enter.test(prompt) && !/\bor\b|default|random/i.test(prompt);

/** A pause whose word was printed later, or came up in an error, was a question. Any other gets plain Enter. */
function settlePauses(slots: Slot[], { entries, ending }: GameRecord): Slot[] {
  const seen = lettersOf([...entries.filter(isText).map(({ text }) => text), ending.message].join(''));
  return slots.map((slot, position) => {
    if (slot.kind !== 'fixed' || slot.answer !== wordFor(position)) return slot;
    return seen.includes(lettersOf(slot.answer)) ? { ...slot, kind: 'text' } : { ...slot, answer: '' };
  });
}

/** Whether this question is "play again?", the opening menu or the first question over again. */
export function comesAfterTheBattle({ site }: Question, lines: string[], slots: Slot[]): boolean {
  const opening = slots.slice(0, slots.findIndex(({ kind }) => kind !== 'fixed') + 1);
  return (
    countNumbers(slots) >= FEWEST_NUMBERS &&
    (ASKS_TO_PLAY_AGAIN.test(lines.at(-1) ?? '') ||
      opening.some((slot) => slot.site === site && slot.lines.at(-1) === lines.at(-1)))
  );
}

async function tryAnswer(program: Program, seed: number, slots: Slot[], answer?: string): Promise<Trial> {
  const answers = [...slots.map((slot) => slot.answer), ...(answer === undefined ? [] : [answer])];
  let next: Question | undefined;
  const record = await program.play(seed, (question) => {
    const text = answers.shift();
    if (text === undefined) next = question;
    return text === undefined ? undefined : { text };
  });
  const last = findLast(record.entries, isAnswer);
  const printed = record.entries.slice(last ? record.entries.indexOf(last) : 0).filter(isText);
  return {
    answer: answer ?? '',
    record,
    next,
    reaction: [...printed.map(({ site }) => site), next?.site ?? record.ending.kind].join(),
  };
}

async function learn(
  question: Question,
  lines: string[],
  slots: Slot[],
  isNumber: boolean,
  attempt: (answer: string) => Promise<Trial>,
): Promise<[Slot, Trial]> {
  const prompt = promptIn(lines);
  const taken = (kind: Slot['kind'], trial: Trial, separator?: string): [Slot, Trial] => [
    { ...question, lines, prompt, kind, answer: trial.answer, separator },
    trial,
  ];
  /** 0 where it was turned down, 1 where it led to a question that was asked before, and 2 where it led on. */
  const progress = ({ next, record }: Trial) => {
    if (!next) return record.ending.kind === 'finished' && countNumbers(slots) >= FEWEST_NUMBERS - JUDGES ? 2 : 0;
    if (next.site === question.site && recentLines(record.entries).at(-1) === lines.at(-1)) return 0;
    return next.site === question.site || slots.some(({ site }) => site === next.site) ? 1 : 2;
  };
  const bestGuess = async () => {
    const trials = [];
    for (const guess of guessesFor(question, lines)) {
      trials.push(await attempt(guess));
      if (trials.some((trial) => progress(trial) === 2)) break;
    }
    return bestBy(trials, progress);
  };

  const amount = amountAskedFor(prompt);
  if (amount) return taken('fixed', await attempt(amount));
  const hintsNumber = ASKS.age.test(prompt) || ASKS.score.test(prompt);
  const hintsText = ASKS.name.test(prompt) || ASKS.line.test(prompt);
  const last = lines.at(-1) ?? '';
  const choice = ASKS.choice.test(last) ? await bestGuess() : undefined;
  if (choice) return taken('fixed', choice);

  const word = await attempt(wordFor(slots.length));
  const endsAnAnswer = isNumber || (ASKS.thenEnter.test(last) && (hintsText || hintsNumber));
  if (question.reader === 'line' && soundsLikeAPause(last) && !endsAnAnswer) {
    const enter = await attempt('');
    // Where a word does as well as Enter, the word is given, to see whether it comes back.
    if (progress(enter) > 0) return taken('fixed', word.reaction === enter.reaction ? word : enter);
  }

  const number = await attempt(NUMBER);
  const areAlike = number.reaction === word.reaction;
  const takesNeither = progress(number) === 0 && progress(word) === 0;
  // A list of any length takes one number too, so there only the prompt shows that it wants three.
  const mayWantThree = takesNeither
    ? areAlike || !number.next
    : progress(word) === 0 && question.reader === 'line' && ASKS.list.test(lines.slice(-2).join(' '));
  for (const separator of hintsNumber && mayWantThree ? SEPARATORS : []) {
    const three = await attempt(Array(JUDGES).fill(NUMBER).join(separator));
    if (progress(three) > 0) return taken('number', three, separator);
  }
  if (takesNeither) {
    const sentence = await attempt(`${word.answer} is in the house`);
    if (progress(sentence) > 0) return taken('text', sentence);
    const guess = number.next && !areAlike && hintsNumber ? undefined : await bestGuess();
    if (guess && progress(guess) > 0) return taken('fixed', guess);
  }
  if (isNumber || question.reader === 'whole' || question.reader === 'decimal') return taken('number', number);
  if (areAlike) return hintsNumber && !hintsText ? taken('number', number) : taken('text', word);
  const isTextOnly =
    progress(number) < Math.min(progress(word), 1) || (hintsText && !hintsNumber && progress(word) > 0);
  return isTextOnly && !(hintsNumber && !hintsText) ? taken('text', word) : taken('number', number);
}

async function walkThrough(program: Program, seed: number, numbersAt: Set<number>): Promise<Interview> {
  const slots: Slot[] = [];
  let trial = await tryAnswer(program, seed, slots);
  while (trial.next) {
    const { next, record } = trial;
    const lines = recentLines(record.entries);
    if (comesAfterTheBattle(next, lines, slots)) return { slots, record: { ...record, ending: { kind: 'finished' } } };
    if (slots.length === MOST_QUESTIONS)
      return { slots, record: { ...record, ending: { kind: 'stuck', site: next.site } } };
    const [slot, after] = await learn(next, lines, slots, numbersAt.has(slots.length), (answer) =>
      tryAnswer(program, seed, slots, answer),
    );
    slots.push(slot);
    trial = after;
  }
  return { slots, record: trial.record };
}

export async function interview(program: Program, seed: number, numbersAt = new Set<number>()): Promise<Interview> {
  const { slots: asked, record } = await walkThrough(program, seed, numbersAt);
  const slots = settlePauses(asked, record);

  // A number that is kept as text and converted later shows itself in the error.
  const { message = '' } = record.ending;
  const late = slots.findIndex(
    ({ kind, answer, prompt }) =>
      kind === 'text' && message.includes(answer) && !ASKS.name.test(prompt) && !ASKS.line.test(prompt),
  );
  return late >= 0 && !numbersAt.has(late)
    ? interview(program, seed, new Set([...numbersAt, late]))
    : { slots, record };
}
