/** Reads a class's own scores: bare numbers, a name and a score to a line, or a form's CSV. */
import { withoutDates } from '../pasted-lines';
import { noteOn, readList, type ColumnChoices, type LineNote, type ListLine, type TableColumns } from '../pasted-table';
import { quote } from '../words';

const HIGHEST_SCORE = 9999;
/** The row that a spreadsheet may end with. */
const SUMMARY = /^\W*(?:total|sum|average|mean)\b/i;

const SCORES = {
  heading: /score|points|total/i,
  isValue: (cell: string) => /^-?\d+(?:[.,]\d+)?(?: ?(?:points?|pts?))?$/i.test(cell),
};

export interface Scores {
  scores: number[];
  tables: TableColumns[];
  notes: LineNote[];
}

const numbersIn = (text: string) =>
  text.match(/(?<![\p{L}\d@_./])(?:(?<![^\s,;])-)?\d+(?:\.\d+)?(?![\p{L}\d]*@|\d)/gu) ?? [];

const isScore = (number: number) => Number.isInteger(number) && number >= 0 && number <= HIGHEST_SCORE;

function scoresOn({ number, text, row, isAboveTables }: ListLine): number[] | LineNote {
  if (isAboveTables) return noteOn(number, `${quote(text)} is above the table, so it was taken for a title.`, false);
  if (row && SUMMARY.test(text)) return noteOn(number, `${quote(text)} sums up the table, so it is no score.`, false);
  const cell = withoutDates(row?.value ?? text).replace(/(period|class|grade|block) \d+/gi, '');
  const isBareList = !row && !/\p{L}/u.test(cell);
  const numbers = numbersIn(isBareList ? cell.replace(/[,;]/g, ' ') : cell);
  if (numbers.length === 0) {
    return row
      ? noteOn(number, `there is no score under ${quote(row.valueHeading)}.`)
      : noteOn(number, `${quote(text)} has no score in it.`, false);
  }
  if (numbers.length > 1 && !isBareList)
    return noteOn(number, `${quote(row?.value ?? text)} has more than one number, so its score isn't clear.`);
  const wrong = numbers.find((one) => !isScore(Number(one)));
  if (wrong) return noteOn(number, `${quote(wrong)} is not a whole number from 0 to ${HIGHEST_SCORE}.`);
  return numbers.map(Number);
}

export function readScores(text: string, choices?: ColumnChoices): Scores {
  const { tables, lines } = readList(text, SCORES, choices);
  const read = lines.map(scoresOn);
  return {
    scores: read.flatMap((one) => (Array.isArray(one) ? one : [])),
    tables,
    notes: read.flatMap((one) => (Array.isArray(one) ? [] : one)),
  };
}
