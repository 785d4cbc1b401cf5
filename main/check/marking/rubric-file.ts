/** A rubric as a CSV of `Rule,Points`. */
import type { Game } from '../../engine/game';
import { attempt, Refusal } from '../../engine/refusal';
import { plainWord, printable, quote } from '../../engine/words';
import { games } from '../../games/registry';
import type { Sheet, SheetRow } from '../gradebook/sheet';
import { findRule } from '../rule-names';
import { readPoints, rowFor, totalOf, withRow, type Rubric } from './rubric';

const NAME_HEADING = /^(rules?|criteri(on|a))$/;
const POINTS_HEADING = /^(points?|pts|marks?)$/;
/** Fewer may be rows of the teacher's own, such as "Status" or "Report". */
const FEWEST_OF_ANOTHER_GAME = 3;

export const rubricRows = (rubric: Rubric) => [['Rule', 'Points'], ...rubric.map(({ name, points }) => [name, points])];

const columnOf = ({ cells }: SheetRow, heading: RegExp) => cells.findIndex((cell) => heading.test(plainWord(cell)));

/** With no heading, a file whose first row is a rule and its points is still plain enough. */
function findRows({ name, rows }: Sheet, game: Game): { line: number; typed: string; points: string }[] {
  const header = rows.find((row) => columnOf(row, NAME_HEADING) >= 0 && columnOf(row, POINTS_HEADING) >= 0);
  if (!header && !findRule(game, rows[0]?.cells[0] ?? ''))
    throw new Refusal(`${quote(name)} is no rubric: it needs the headings Rule and Points.`);
  const [names, points] = header ? [columnOf(header, NAME_HEADING), columnOf(header, POINTS_HEADING)] : [0, 1];
  const width = header?.cells.length ?? 2;
  return rows.slice(header ? rows.indexOf(header) + 1 : 0).map(({ line, cells }) => {
    // A decimal comma in a file of commas would otherwise lose its fraction unseen.
    if (cells.slice(width).some((cell) => /^\d+$/.test(cell)))
      throw new Refusal(`Line ${line} of ${quote(name)} has a number too many: write 2.5, and not 2,5.`);
    // Our own export puts an apostrophe before what a spreadsheet would take for a formula.
    return { line, typed: cells[names]?.replace(/^'(?=[=+\-@])/, '') ?? '', points: cells[points] ?? '' };
  });
}

/** A spreadsheet often ends with its sum. Bunco also has a rule called `total`, which is written in lower case. */
function isSumRow(rubric: Rubric, game: Game, typed: string, points: number): boolean {
  if (!/^(grand )?(totals?|sum)( points)?:?$/.test(plainWord(typed))) return false;
  const rule = findRule(game, typed);
  const addsUp = points === totalOf(rubric);
  if (rule && !rubric.some(({ name }) => name === rule)) {
    if (typed === rule || !addsUp) return false;
    throw new Refusal(`${quote(typed)} may be the sum or the rule: delete the sum, or write the rule as "${rule}".`);
  }
  if (!addsUp) throw new Refusal(`The rows add up to ${totalOf(rubric)}, and not to ${points}.`);
  return true;
}

export function readRubric(sheet: Sheet, game: Game): Rubric {
  const rows = findRows(sheet, game).filter(({ typed, points }) => typed !== '' || points !== '');
  let rubric: Rubric = [];
  for (const row of rows) {
    const longer = attempt(() => {
      if (row.points === '') throw new Refusal(`${quote(row.typed)} has no points: give it some, or 0.`);
      const points = readPoints(row.points);
      const isSum = row === rows.at(-1) && isSumRow(rubric, game, row.typed, points);
      return isSum ? rubric : withRow(rubric, rowFor(game, row.typed, points));
    });
    if (longer instanceof Refusal) throw new Refusal(`${printable(sheet.name)}, line ${row.line}: ${longer.message}`);
    rubric = longer;
  }

  const own = rubric.filter(({ isOwn }) => isOwn);
  const other = games.find((one) => own.filter(({ name }) => findRule(one, name)).length >= FEWEST_OF_ANOTHER_GAME);
  if (other) throw new Refusal(`${quote(sheet.name)} is a rubric for ${other.title}, and this is ${game.title}.`);
  if (totalOf(rubric) === 0) throw new Refusal(`${quote(sheet.name)} gives no points for anything.`);
  return rubric;
}
