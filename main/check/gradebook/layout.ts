/** What kind of gradebook a sheet is, and which of its columns hold what. */
import { bestBy, largestGroup } from '../../engine/lists';
import { plainWord } from '../../engine/words';
import type { Sheet, SheetRow } from './sheet';

export interface Layout {
  platform?: 'canvas' | 'moodle';
  header: SheetRow;
  /** One for each student. */
  rows: SheetRow[];
  idOf(row: SheetRow): string | undefined;
  /** Two where a first name and a last name stand apart. Empty where it isn't clear. */
  nameColumns: number[];
  /** Those that could take the marks. */
  markColumns: number[];
  commentColumn?: number;
  /** What the gradebook says that a column's marks are out of. */
  outOf(column: number): number | undefined;
}

const FULL_NAME = /^((student|pupil|full|student full)(['’]?s)? ?names?|names?|students?|pupils?)$/;
const FIRST_NAME = /^(student )?((first|given|fore) ?name|first)$/;
const LAST_NAME = /^(student )?((last|family|sur) ?name|last)$/;
const ABOUT_THE_STUDENT = /(\b|_|user|student)id\b|number|^no\b|#|^(section|period|class|group|year|age|e-?mail.*)$/;
const COMMENTS = /feedback|comment|kommentar|comentario|retroalimenta/;

export function numberIn(cell = ''): number | undefined {
  const plain = plainWord(cell).replace(',', '.');
  return /^\d+(\.\d+)?(e[+-]?\d+)?$/.test(plain) ? Number(plain) : undefined;
}

function columnsOf({ cells }: SheetRow, test: RegExp | ((column: number) => boolean)): number[] {
  return cells.flatMap((heading, column) =>
    (test instanceof RegExp ? test.test(plainWord(heading)) : test(column)) ? column : [],
  );
}

const rowsBelow = ({ rows }: Sheet, header: SheetRow) => rows.slice(rows.indexOf(header) + 1);

function canvasLayout(sheet: Sheet): Layout | undefined {
  const header = sheet.rows.find((row) => [/^id$/, /^section$/].every((word) => columnsOf(row, word).length > 0));
  const markColumns = header ? columnsOf(header, /\(\d+\)$/) : [];
  if (!header || (markColumns.length === 0 && columnsOf(header, /^sis /).length === 0)) return undefined;
  const [id = 0] = columnsOf(header, /^id$/);
  const below = rowsBelow(sheet, header);
  const possible = below.find(({ cells }) => cells.some((cell) => plainWord(cell) === 'points possible'));
  return {
    platform: 'canvas',
    header,
    rows: below.filter(({ cells }) => cells[id]),
    // A spreadsheet may have saved 87 as 87.0.
    idOf: ({ cells }) => numberIn(cells[id])?.toString(),
    nameColumns: nameColumnsIn(header),
    markColumns,
    outOf: (column) => numberIn(possible?.cells[column]),
  };
}

/**
 * Moodle heads its worksheet in the teacher's language, so this goes by its shape: "Participant 12" starts every row,
 * and the grade comes just before the maximum grade, which is the same for everyone.
 */
function moodleLayout(sheet: Sheet): Layout | undefined {
  const header = headerOf(sheet);
  const [identifier = 0] = columnsOf(header, /^identifier$/);
  const partsOf = ({ cells }: SheetRow) => /^(\p{L}\D*)(\d+)$/u.exec(plainWord(cells[identifier] ?? ''));
  const below = rowsBelow(sheet, header);
  const rows = largestGroup(below.filter(partsOf), (row) => partsOf(row)?.[1]);
  if (rows.length === 0 || 2 * rows.length < below.length) return undefined;

  const isOneNumber = (column: number) =>
    rows.every(({ cells }) => numberIn(cells[column]) && cells[column] === rows[0]?.cells[column]);
  const maximum = columnsOf(header, /^maximum grade$/)[0] ?? columnsOf(header, isOneNumber).at(-1);
  const isInEnglish = columnsOf(header, /^identifier$/).length > 0;
  // It has two dates, of the submission and of the grade, and no other gradebook heads them alike.
  const hasDates = columnsOf(header, /\(.+\)$/).length >= 2;
  const grade = isInEnglish ? columnsOf(header, /^grade$/)[0] : hasDates && maximum ? maximum - 1 : undefined;
  if (grade === undefined) return undefined;
  return {
    platform: 'moodle',
    header,
    rows,
    idOf: (row) => partsOf(row)?.[2],
    nameColumns: isInEnglish ? nameColumnsIn(header) : [identifier + 1],
    markColumns: [grade],
    commentColumn: columnsOf(header, COMMENTS).at(-1),
    outOf: () => (maximum === undefined ? undefined : numberIn(rows[0]?.cells[maximum])),
  };
}

function nameColumnsIn(header: SheetRow): number[] {
  const [full, first, last] = [
    columnsOf(header, FULL_NAME),
    columnsOf(header, FIRST_NAME),
    columnsOf(header, LAST_NAME),
  ];
  if (first.length === 1 && last.length === 1) return [...first, ...last];
  return full.length === 1 ? full : [];
}

/** A title above the header fills fewer cells, and so does a student who has no marks yet. */
function headerOf({ rows }: Sheet): SheetRow {
  const filled = ({ cells }: SheetRow) => cells.filter(Boolean).length;
  const top = rows.slice(0, 20);
  const named = top.filter((row) => nameColumnsIn(row).length > 0);
  const header = bestBy(named.length > 0 ? named : top, filled);
  if (!header) throw new Error('A sheet has at least one row.');
  return header;
}

function plainLayout(sheet: Sheet): Layout {
  const header = headerOf(sheet);
  const rows = rowsBelow(sheet, header);
  const nameColumns = nameColumnsIn(header);
  const aboutStudents = [...nameColumns, ...columnsOf(header, ABOUT_THE_STUDENT)];
  // A column of marks may hold a stray "absent", but mostly it has numbers or nothing.
  const holdsMarks = (column: number) =>
    2 * rows.filter(({ cells }) => cells[column] && numberIn(cells[column]) === undefined).length <= rows.length;
  const markColumns = columnsOf(header, holdsMarks).filter(
    (column) => header.cells[column] && !aboutStudents.includes(column),
  );
  return { header, rows, idOf: () => undefined, nameColumns, markColumns, outOf: () => undefined };
}

export const layoutOf = (sheet: Sheet): Layout => canvasLayout(sheet) ?? moodleLayout(sheet) ?? plainLayout(sheet);
