/** Finds a contestant's average among the numbers that a battle prints. */
import { isAnswer, type Text } from '../../../check/running/records';
import { sum } from '../../../engine/lists';
import { JUDGES, type Who } from '../rules';
import { printedAfter, type Battle } from './battles';

const MOST_DECIMALS = 3;

export interface Shown {
  line: Text;
  value: number;
  /** As it was printed. */
  digits: string;
}

/** A comma may be a decimal point or may part a list, so it is read both ways. */
export function numbersIn(line: Text): Shown[] {
  const found = [...(line.text.match(/\d+(\.\d+)?/g) ?? []), ...(line.text.match(/\d+,\d+/g) ?? [])];
  return found.map((digits) => ({ line, digits, value: Number(digits.replace(',', '.')) }));
}

/** Rounded, or with decimals that are cut short. A whole number that was cut short is the integer division slip. */
export function standsFor({ value }: Shown, exact: number): boolean {
  const decimals = Math.min(String(value).split('.')[1]?.length ?? 0, MOST_DECIMALS);
  return Math.abs(value - exact) < (decimals === 0 ? 0.5001 : 10 ** -decimals);
}

/** All that were printed after the first score was typed. */
export function numbersShown({ record, contestants }: Battle): Shown[] {
  const typed = String(contestants[0].scores[0]);
  const score = record.entries.find((entry) => isAnswer(entry) && entry.text.split(/[ ,]/)[0] === typed);
  return printedAfter(record, score).flatMap(numbersIn);
}

/** The nearest first. */
export const showing = (battle: Battle, exact: number) =>
  numbersShown(battle)
    .filter((one) => standsFor(one, exact))
    .sort((one, other) => Math.abs(one.value - exact) - Math.abs(other.value - exact));

export const meanOf = ({ contestants }: Battle, who: Who) => sum(contestants[who].scores) / JUDGES;

/** Those that aren't simply a score or an age printed back. */
export function workedOut({ contestants }: Battle, numbers: Shown[]): Shown[] {
  const typed = contestants.flatMap(({ age, scores }) => [age, ...scores]);
  return numbers.filter(({ value }) => !typed.includes(value));
}
