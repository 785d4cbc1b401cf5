/** Understands names, ages, lines and scores as people type them. */
import { Refusal } from '../../engine/refusal';
import { plainWord } from '../../engine/words';
import { characters } from './rhyme';
import { TOP_SCORE } from './rules';
import { mayDrawScore, type Question, type Rap } from './running-order';

export const OLDEST = 120;
const LONGEST = { name: 40, line: 200 };
/** The longest emoji takes 15 code units. Past this, text is too long without the slow work of counting it. */
const MOST_UNITS_PER_CHARACTER = 20;

function readText(text: string, what: keyof typeof LONGEST): string {
  const longest = LONGEST[what];
  if (text === '') throw new Refusal(`A ${what} can't be empty.`);
  if (text.length > longest * MOST_UNITS_PER_CHARACTER || characters(text).length > longest) {
    throw new Refusal(`A ${what} can have at most ${longest} characters.`);
  }
  return text;
}

function readAge(text: string): number {
  const age = Number(/^(\d+)\s*(?:(?:years?|yrs?|y)(?:\s+old)?)?\.?$/.exec(text)?.[1]);
  if (age >= 1 && age <= OLDEST) return age;
  throw new Refusal(`An age is a whole number from 1 to ${OLDEST}.`);
}

function readScore(text: string, question: Question): Rap['answer'] {
  if (text === 'random') {
    if (mayDrawScore(question)) return text;
    throw new Refusal(`Only the third judge can be random, so give a score from 0 to ${TOP_SCORE}.`);
  }
  const [, whole = '', decimals = ''] = /^(\d*)(?:[.,](\d*))?\s*(?:%|\/\s*100)?$/.exec(text) ?? [];
  const score = Number(`${whole}.${decimals}`);
  if (!(score <= TOP_SCORE)) {
    throw new Refusal(`A score is a number from 0 to ${TOP_SCORE}${mayDrawScore(question) ? ', or random' : ''}.`);
  }
  if (decimals.length > 2) throw new Refusal('A score can have at most two decimals.');
  return score;
}

export function readAnswer(typed: string, question: Question): Rap['answer'] {
  const text = typed.trim();
  if (question.about === 'name' || question.about === 'line') return readText(text, question.about);

  const plain = plainWord(text);
  return question.about === 'age' ? readAge(plain) : readScore(plain, question);
}
