/**
 * Finds the tables in a pasted list, such as a form's CSV, and the columns to read in each. A list may hold several
 * downloads, with lines typed between them.
 */
import papaparse from 'papaparse';
import { bestBy } from './lists';
import { ADDRESS, cellsOf, pastedLines, withoutDates, type PastedLine } from './pasted-lines';

const SEPARATORS = ['\t', ';', '|', ','];
/** A quoted cell may run over several lines, as an answer of a few paragraphs does. */
const MOST_LINES_IN_A_ROW = 20;

const NAME = /(?<!user ?)(?:name|\bnom)|student|player/i;
const FIRST_NAME = /^(?:first|given|fore) ?name/i;
const LAST_NAME = /^(?:last|family|sur) ?name/i;
/** What Google and Microsoft put beside each question of a quiz. */
const QUIZ_MARKING = /\[(?:score|feedback)\]$|^(?:points|feedback) - |^quiz feedback$/i;
const QUIZ_TOTAL = /^total (?:score|points)$/i;

/** What a list is read for: result codes, or scores. */
export interface Wanted {
  heading: RegExp;
  /** Whether a cell holds one, and nothing else. */
  isValue: (cell: string) => boolean;
}

interface Columns {
  /** More than one where a first name and a last name stand apart. */
  name: number[];
  value: number;
}

/** The teacher's own picks, by each table's `id`. */
export type ColumnChoices = Record<string, Partial<Columns>>;

export interface TableColumns extends Columns {
  /** The same for every download of one form. */
  id: string;
  headings: string[];
}

export interface ListLine extends PastedLine {
  /** For a row of a table: what its columns hold. */
  row?: { name: string; value: string; valueHeading: string };
  isAboveTables: boolean;
}

/** Something to tell the teacher about one line. A mistake needs mending, and anything else may well be chatter. */
export interface LineNote {
  line: number;
  text: string;
  isMistake: boolean;
}

interface Row {
  lines: PastedLine[];
  cells: string[];
}

interface Table {
  header: Row;
  separator: string;
  rows: Row[];
}

export const noteOn = (line: number, what: string, isMistake = true): LineNote => ({
  line,
  text: `Line ${line}: ${what}`,
  isMistake,
});

const textOf = (lines: PastedLine[]) => lines.map(({ text }) => text).join(' ');

function rowAt(lines: PastedLine[], start: number, separator: string): Row {
  const opensQuote = (text: string) => papaparse.parse(text, { delimiter: separator }).errors.length > 0;
  let quotes = 0;
  const closesQuotes = ({ text }: PastedLine) => (quotes += text.split('"').length - 1) % 2 === 0;
  const ahead = lines.slice(start, start + MOST_LINES_IN_A_ROW);
  const quoted = ahead.slice(0, ahead.findIndex(closesQuotes) + 1);
  // Two lines that each have a stray quote, as in 5'2", are no row together.
  const isOneRow = quoted.length > 1 && opensQuote(textOf(ahead.slice(0, 1))) && !opensQuote(textOf(quoted));
  const own = isOneRow ? quoted : ahead.slice(0, 1);
  return { lines: own, cells: cellsOf(textOf(own), separator).map((cell) => cell.trim()) };
}

/** Only a line that has no value and no date in it can head a table. */
function headerAt(lines: PastedLine[], start: number, wanted: Wanted, above?: Table): Table | undefined {
  const splits = SEPARATORS.filter((separator) => lines[start]?.text.includes(separator)).map((separator) => ({
    separator,
    header: rowAt(lines, start, separator),
    rows: [],
  }));
  const table = bestBy(splits, ({ header }) => header.cells.length);
  const headings = table?.header.cells.filter(Boolean) ?? [];
  if (!table || headings.length < 2) return undefined;
  if (headings.some((cell) => wanted.isValue(cell) || withoutDates(cell).trim() === '')) return undefined;

  const named = [NAME, wanted.heading].filter((pattern) => headings.some((cell) => pattern.test(cell))).length;
  if (!above) return named > 0 || headings.length > 2 ? table : undefined;
  // Under a table, a row whose answer is "I lost my code" mustn't pass for the next header.
  const isRepeat = table.header.cells.join() === above.header.cells.join();
  const isOtherShape = table.separator !== above.separator || table.header.cells.length !== above.header.cells.length;
  return isRepeat || named > (isOtherShape ? 0 : 1) ? table : undefined;
}

/** How many of a column's cells pass a test. */
const countIn = ({ rows }: Table, column: number, test: (cell: string) => boolean) =>
  rows.filter(({ cells }) => test(cells[column] ?? '')).length;

/** The columns that students filled in, as against those that a form adds by itself. */
function answerColumns({ header: { cells } }: Table): number[] {
  const isQuiz = cells.some((heading) => QUIZ_MARKING.test(heading));
  const isAdded = (heading: string) =>
    /^id$/i.test(heading) || QUIZ_MARKING.test(heading) || (isQuiz && QUIZ_TOTAL.test(heading));
  return cells.flatMap((heading, column) => (isAdded(heading) ? [] : column));
}

/** Of the columns with such cells, one with a fitting heading wins, and then the fullest. */
function bestColumn(
  table: Table,
  columns: number[],
  test: (cell: string) => boolean,
  fit: (heading: string) => number,
) {
  const filled = columns.filter((column) => countIn(table, column, test) > 0);
  const worth = (column: number) =>
    fit(table.header.cells[column] ?? '') * (table.rows.length + 1) + countIn(table, column, test);
  return bestBy(filled, worth);
}

function valueColumn(table: Table, { heading, isValue }: Wanted): number | undefined {
  const fit = (text: string) => (QUIZ_TOTAL.test(text) ? 1 : heading.test(text) ? 2 : 0);
  return bestColumn(table, answerColumns(table), isValue, fit);
}

function nameColumns(table: Table, value: number): number[] {
  const columns = answerColumns(table).filter((column) => column !== value);
  const pair = [FIRST_NAME, LAST_NAME].flatMap(
    (pattern) => columns.find((column) => pattern.test(table.header.cells[column] ?? '')) ?? [],
  );
  if (pair.length === 2) return pair;
  const isAddress = (cell: string) => ADDRESS.test(cell);
  const isName = (cell: string) => /\p{L}/u.test(withoutDates(cell)) && !isAddress(cell) && cell !== 'anonymous';
  const fit = (heading: string) => Number(NAME.test(heading));
  // Standings go on the projector, so an address is taken only for want of a name.
  const column = bestColumn(table, columns, isName, fit) ?? bestColumn(table, columns, isAddress, fit);
  return column === undefined ? [] : [column];
}

function findTables(lines: PastedLine[], wanted: Wanted): Table[] {
  const tables: Table[] = [];
  for (let start = 0; start < lines.length;) {
    const above = tables.at(-1);
    const table = headerAt(lines, start, wanted, above);
    const row = table?.header ?? (above && rowAt(lines, start, above.separator));
    const isRow = row !== undefined && row.cells.length > 1;
    if (table) tables.push(table);
    else if (isRow) above?.rows.push(row);
    start += isRow ? row.lines.length : 1;
  }
  return tables;
}

/** Gives every line but the headers, in order. A row that runs over several lines has the number of its first. */
export function readList(
  text: string,
  wanted: Wanted,
  choices: ColumnChoices = {},
): { tables: TableColumns[]; lines: ListLine[] } {
  const lines = pastedLines(text);
  const tables = new Map<string, TableColumns>();
  const taken = new Set<PastedLine>();
  const rows = new Map<PastedLine | undefined, ListLine['row']>();
  let firstHeader = 0;

  for (const table of findTables(lines, wanted)) {
    const headings = table.header.cells.map((heading, column) => heading || `Column ${column + 1}`);
    const id = headings.join('\t');
    const value = choices[id]?.value ?? valueColumn(table, wanted);
    // With no value under it, the header was only a sentence with commas in it.
    if (value === undefined) continue;
    const name = choices[id]?.name ?? nameColumns(table, value);
    tables.set(id, { id, headings, name, value });
    firstHeader ||= table.header.lines[0]?.number ?? 0;

    // Some programs leave off a row's empty last cells. Any other line of another width was typed there.
    const fits = ({ cells }: Row) =>
      cells.length === headings.length || (cells.length < headings.length && wanted.isValue(cells[value] ?? ''));
    for (const { cells, lines: own } of table.rows.filter(fits)) {
      const cellIn = (column: number) => cells[column] ?? '';
      rows.set(own[0], { name: name.map(cellIn).join(' '), value: cellIn(value), valueHeading: headings[value] ?? '' });
      for (const line of own.slice(1)) taken.add(line);
    }
    for (const line of table.header.lines) taken.add(line);
  }

  return {
    tables: [...tables.values()],
    lines: lines
      .filter((line) => !taken.has(line))
      .map((line) => ({ ...line, row: rows.get(line), isAboveTables: line.number < firstHeader })),
  };
}
