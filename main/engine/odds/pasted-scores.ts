/** Reads a class's own scores: bare numbers, a name and a score to a line, or a form's CSV. */
import { findLast } from '../lists';
import { cellsOf, pastedLines, SEPARATORS, withoutDates } from '../pasted-lines';
import { Refusal } from '../refusal';
import { quote } from '../words';

const HIGHEST_SCORE = 9999;
const MOST_TITLE_LINES = 5;
const HEADING = /score|points|total/i;

const numbersIn = (text: string) =>
  text.match(/(?<![\p{L}\d@_.])(?:(?<![^\s,;])-)?\d+(?:\.\d+)?(?![\p{L}\d]*@|\d)/gu) ?? [];

export function readScores(text: string): number[] {
  const lines = pastedLines(text);
  const hasScore = (line: string) => /\d/.test(withoutDates(line).replace(/(period|class|grade|block) \d+/gi, ''));
  const header = findLast(lines.slice(0, MOST_TITLE_LINES), (line) => HEADING.test(line.text) && !hasScore(line.text));
  const separator = SEPARATORS.exec(header?.text ?? '')?.[0];
  const column = cellsOf(header?.text ?? '', separator).findIndex((cell) => HEADING.test(cell));
  // Whatever stands above the heading is a title.
  const rows = lines.filter(
    ({ number, text: line }) => number > (header?.number ?? 0) || (!separator && hasScore(line)),
  );

  return rows
    .filter(({ text: line }) => hasScore(line))
    .flatMap(({ number, text: line }) => {
      const cell = withoutDates(separator ? (cellsOf(line, separator)[column] ?? '') : line);
      const numbers = numbersIn(/\p{L}/u.test(cell) ? cell : cell.replace(/[,;]/g, ' '));
      if (numbers.length > 1 && /\p{L}/u.test(cell))
        throw new Refusal(`Line ${number} has more than one number beside its name, so its score isn't clear.`);
      const wrong = numbers.find(
        (one) => !Number.isInteger(Number(one)) || Number(one) < 0 || Number(one) > HIGHEST_SCORE,
      );
      if (wrong)
        throw new Refusal(
          `Line ${number} has ${quote(wrong)}, but a score is a whole number from 0 to ${HIGHEST_SCORE}.`,
        );
      return numbers.map(Number);
    });
}
