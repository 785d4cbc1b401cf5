/** What a class sends back: lines from a chat, or a form's CSV. */
import papaparse from 'papaparse';
import { checkListSize } from './list-size';
import { plainForm } from './words';

export const SEPARATORS = /[,;\t|]/;
export const ADDRESS = /^\S+@\S+\.\w+$/;

const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|(?:oct|nov|dec)(?:ober|ember)?)\\b\\.?';
const WEEKDAY = '(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|today|yesterday)';
const DAY = '\\d{1,2}(?:st|nd|rd|th|\\.)?';
const ZONE = '(?:\\s?(?:Z|UTC|GMT|[ECMPAB]E?[SD]T|[CEW]ET)\\b)?(?:\\s?[+-]\\d{1,2}(?::?\\d\\d)?\\b)?';
const DAY_BEFORE = `(?:\\b(?:${WEEKDAY}|mon|tue|wed|thu|fri|sat|sun(?=,)),? )?`;

/** Times go first and months by name last, so that April and June keep their names. */
const DATES_AND_TIMES = [
  `(?:\\b${WEEKDAY},? )?(?:\\bat |(?<=\\d)T)?(?<!\\d)\\d{1,2}(?:[:h]\\d\\d(?::\\d\\d(?:\\.\\d+)?)?(?:\\s?[ap]\\.?m\\b\\.?)?|(?:\\.\\d\\d)?\\s?[ap]m\\b)${ZONE}`,
  `${DAY_BEFORE}(?<!\\d)\\d{1,4}(?:[-/.年]\\d{1,2}[-/.月]|-\\p{L}{3}-)\\d{1,4}日?`,
  `${DAY_BEFORE}(?<!\\d)${DAY} (?:de )?\\p{L}{3,10}\\.?,? (?:de )?20\\d\\d\\b`,
  `${DAY_BEFORE}(?:\\b${MONTH} ${DAY}(?:,? 20\\d\\d)?|(?<!\\d)${DAY} ${MONTH})(?!\\d)`,
  '(?<![\\d/])\\d{1,2}/\\d{1,2}(?![\\d/])',
].map((pattern) => new RegExp(pattern, 'giu'));

export function withoutDates(text: string): string {
  return DATES_AND_TIMES.reduce((rest, pattern) => rest.replace(pattern, ' '), text);
}

export interface PastedLine {
  /** From 1. */
  number: number;
  text: string;
}

/** The lines with something in them. A spreadsheet's empty row has only separators. */
export function pastedLines(text: string): PastedLine[] {
  checkListSize(text);
  return text
    .split(/\r\n|[\r\n]/)
    .map((line, index) => ({ number: index + 1, text: plainForm(line).replace(/[\u200b\u200e\u200f\ufeff]/g, '') }))
    .filter((line) => !/^(?:[\s,;|]|"")*$/.test(line.text));
}

export function cellsOf(line: string, separator: string | undefined): string[] {
  if (separator === undefined) return [line];
  const { data, errors } = papaparse.parse<string[]>(line, { delimiter: separator });
  return errors.length > 0 ? line.split(separator) : (data[0] ?? []);
}
