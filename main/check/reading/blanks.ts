/** Learns whether a question takes any words or any number, as a name or a score does. */
import { findLast } from '../../engine/lists';
import { isAnswer, type Answer, type Entry, type GameRecord } from '../running/records';
import { guessesFor, HAS_DEFAULT, OFFERS_YES_OR_NO, WANTS_ENTER } from './guesses';
import type { Blank, Wants } from './habits';
import { areAlike, type Asked, type Outcome } from './probe';

const LEAST_SAMPLE = 20;
const SEPARATORS = [' ', ','];
const LETTERS = 'bcdfghklm';
const ENDS_WITH_ENTER =
  /\b(and|then)\W+(press|hit|push|tap)|\b(enter|return)\W+(after|when (you\W+(are|re) )?(done|finished))/i;

export type FilledBlank = Answer & { blank: Blank };

export const isFilledBlank = (entry: Entry): entry is FilledBlank => isAnswer(entry) && 'blank' in entry;

/** A word that no program would print by itself, and that rhymes with none of the others. */
const wordFor = (turn: number) =>
  `Zorv${LETTERS.charAt(turn / LETTERS.length)}o${LETTERS.charAt(turn % LETTERS.length)}`;

const isTaken = ({ isAskedAgain, error, endsProgram }: Outcome) => !isAskedAgain && !error && !endsProgram;

/** Whether some set answer does better than words or a number did, as at a menu. */
async function takesSetAnswer(asked: Asked, refused: Outcome[], isHinted: boolean): Promise<boolean> {
  const { likely, others } = guessesFor(asked.question, asked.lines);
  for (const guess of isHinted ? likely : [...likely, ...others]) {
    const outcome = await asked.answer(guess, false);
    if (isTaken(outcome) && !refused.some((other) => areAlike(outcome, other))) return true;
  }
  return false;
}

/** Undefined for a question that wants a set answer. */
export async function findBlank(wantsOf: (prompt: string) => Wants, asked: Asked): Promise<Blank | undefined> {
  const { question, lines, before } = asked;
  if (OFFERS_YES_OR_NO.test(asked.prompt)) return undefined;
  const isHinted = (line: string) => wantsOf(line).words || wantsOf(line).number;
  const prompt = findLast(lines.slice(-2), (line) => isHinted(line) || WANTS_ENTER.test(line)) ?? asked.prompt;
  const wants = wantsOf(prompt);
  const turn = before.filter(isAnswer).length;
  // No two numbers are the same, so that the first game is no tie.
  const [someWord, someNumber] = [wordFor(turn), String(LEAST_SAMPLE + turn)];
  const blank = (takes: Blank['takes'], sample: string): Blank => ({ takes, sample, lines, prompt });
  const answer = (text: string) => asked.answer(text, false);

  const isNumberRead = question.reader === 'whole' || question.reader === 'decimal';
  const soundsLikePause =
    question.reader === 'line' &&
    WANTS_ENTER.test(asked.prompt) &&
    !HAS_DEFAULT.test(asked.prompt) &&
    !/\bor\b|random/i.test(asked.prompt) &&
    !(ENDS_WITH_ENTER.test(asked.prompt) && isHinted(prompt));
  if (soundsLikePause) {
    const [enter, word] = [await answer(''), await answer(someWord)];
    if (!enter.error && !enter.isAskedAgain)
      return areAlike(enter, word) ? { ...blank('words', someWord), mayBePause: true } : undefined;
  }

  // Where the prompt and the program agree, one try settles it.
  const saysTogether = question.reader === 'line' && wantsOf(lines.slice(-2).join(' ')).saysTogether;
  const soundsLikeNumber = isNumberRead || (wants.number && !wants.words);
  if (soundsLikeNumber && !saysTogether && isTaken(await answer(someNumber))) return blank('number', someNumber);
  const word = await answer(someWord);
  if (wants.words && !wants.number && isTaken(word)) return blank('words', someWord);

  const number = await answer(someNumber);
  const takesNeither = !isTaken(word) && !isTaken(number);
  // A list of any length takes one number too, so there only the prompt shows that it wants several.
  const mayWantSeveral = !isTaken(word) && (saysTogether || (takesNeither && (areAlike(word, number) || number.error)));
  for (const separator of wants.number && mayWantSeveral && question.reader === 'line' ? SEPARATORS : []) {
    const several = await answer(Array(wants.together).fill(someNumber).join(separator));
    if (!several.error && (isTaken(several) || !areAlike(several, word)))
      return { ...blank('number', several.text), separator };
  }
  if (takesNeither && !(soundsLikeNumber && isHinted(prompt) && !areAlike(word, number) && !isNumberRead)) {
    const sentence = await answer(`${someWord} is in the house`);
    if (isTaken(sentence) && !isNumberRead) return blank('words', sentence.text);
    if (await takesSetAnswer(asked, [word, number], isHinted(prompt))) return undefined;
  }
  const takesWords = !soundsLikeNumber && (areAlike(word, number) || (isTaken(word) && !isTaken(number)));
  return takesWords ? blank('words', someWord) : blank('number', someNumber);
}

/** A number that is kept as text and converted later shows itself in the error. Gives that blank, put right. */
export function numberConvertedLate(
  wantsOf: (prompt: string) => Wants,
  { entries, ending: { message = '' } }: GameRecord,
): [mistaken: Blank, right: Blank] | undefined {
  const filled = entries.filter(isFilledBlank);
  const turn = filled.findIndex(
    ({ blank, text }) =>
      blank.takes === 'words' && text === blank.sample && message.includes(text) && !wantsOf(blank.prompt).words,
  );
  const blank = filled[turn]?.blank;
  return blank && [blank, { ...blank, takes: 'number', sample: String(LEAST_SAMPLE + turn), mayBePause: false }];
}
