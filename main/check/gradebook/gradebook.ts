/** A teacher's gradebook file: whose row is whose, and the same file with their marks in it. */
import type { Game } from '../../engine/game';
import { groupBy } from '../../engine/lists';
import { Refusal } from '../../engine/refusal';
import { plainWord, quote } from '../../engine/words';
import { markOf, type Marked } from '../marking/marks';
import { shortFeedback } from '../reports/feedback-text';
import type { Work } from '../work';
import { layoutOf, numberIn, type Layout } from './layout';
import { matchNames } from './name-matching';
import type { CellChange, Sheet, SheetRow } from './sheet';

const MARK_HEADING = /^(marks?|grades?|scores?|points)$/;
/** Where our part of a comment starts, so that filling a worksheet again replaces it and leaves the teacher's. */
const OUR_COMMENT = /(<br ?\/?>)*(<p>)?Mark: [\d.]+ of [\d.]+\.[^]*$/;

/** What the teacher has said, where the file leaves doubt. */
export interface Choices {
  nameColumn?: number;
  /** One past the last makes a new column. */
  markColumn?: number;
  /** Rows that were picked for students by hand. */
  lines?: { student: string; line: number }[];
}

type Student = Pick<Work, 'student' | 'origin'>;

export interface Filled {
  bytes: Uint8Array;
  marks: number;
  /** Marks that were there already, and were different. */
  replaced: number;
  /** Students with no row, or with no row that is surely theirs. */
  unmatched: string[];
  /** Students with a row, and no mark for it yet. */
  unmarked: string[];
  /** The gradebook's rows that nobody's work was matched with. */
  spareRows: { line: number; name: string }[];
  /** What the gradebook has the column out of. */
  outOf?: number;
}

export class Gradebook {
  readonly layout: Layout;

  constructor(
    readonly sheet: Sheet,
    private readonly game: Game,
  ) {
    this.layout = layoutOf(sheet);
    if (this.layout.rows.length === 0) throw new Refusal(`${quote(sheet.name)} has no students under its headings.`);
  }

  get headings(): string[] {
    return this.layout.header.cells;
  }

  get newColumn(): number {
    return Math.max(...[this.layout.header, ...this.layout.rows].map(({ cells }) => cells.length));
  }

  /** Those that have this heading, with or without the number that Canvas puts after it. */
  columnsHeaded(heading: string): number[] {
    const headed = (plain: (text: string) => string) =>
      this.headings.flatMap((text, column) => (plain(text) === plainWord(heading) ? column : []));
    const exact = headed(plainWord);
    return exact.length > 0 ? exact : headed((text) => plainWord(text).replace(/ \(\d+\)$/, ''));
  }

  /** Undefined where the teacher has to say, since a guess could write over another assignment's marks. */
  markColumn({ markColumn }: Choices): number | undefined {
    const { platform, markColumns: all, rows } = this.layout;
    if (markColumn !== undefined) return markColumn;
    if (all.length === 0) return this.newColumn;
    const headed = (words: RegExp) => all.filter((column) => words.test(plainWord(this.headings[column] ?? '')));
    const isFree = (column: number) => platform === 'moodle' || rows.every(({ cells }) => !cells[column]);
    const guesses = [
      headed(new RegExp(`\\b${this.game.id}\\b`)),
      headed(MARK_HEADING).filter(isFree),
      all.length === 1 ? all.filter(isFree) : [],
    ];
    const best = guesses.find(({ length }) => length > 0);
    return best?.length === 1 ? best[0] : undefined;
  }

  /** One platform's numbers mean nothing to another. */
  isMatchedById(students: Student[]): boolean {
    return students.some((student) => this.idOf(student) !== undefined);
  }

  nameColumns({ nameColumn }: Choices): number[] {
    return nameColumn === undefined ? this.layout.nameColumns : [nameColumn];
  }

  nameOn(line: number, choices: Choices): string {
    const row = this.layout.rows.find((one) => one.line === line);
    return (row && this.nameIn(row, choices)) || `line ${line}`;
  }

  /** Each student's row. */
  match(students: Student[], choices: Choices): (SheetRow | undefined)[] {
    const { rows } = this.layout;
    const byId = groupBy(rows, (row) => this.layout.idOf(row));
    const byName = matchNames(
      students.map(({ student }) => student),
      rows.map((row) => this.nameIn(row, choices)),
    );
    const found = students.map((student, index) => {
      const picked = choices.lines?.find((pick) => pick.student === student.student);
      if (picked) return rows.find(({ line }) => line === picked.line);
      const id = this.idOf(student);
      if (id !== undefined) return byId.get(id)?.length === 1 ? byId.get(id)?.[0] : undefined;
      const { places = [], isClear } = byName[index] ?? {};
      return isClear ? rows[places[0] ?? 0] : undefined;
    });
    const claims = groupBy(found, (row) => row);
    return found.map((row) => (claims.get(row)?.length === 1 ? row : undefined));
  }

  /** `marked` has each student's report in their place, where they have one. */
  fill(students: Student[], marked: (Marked | undefined)[], choices: Choices, newHeading = this.game.title): Filled {
    const column = this.markColumn(choices);
    if (column === undefined) throw new Refusal('Say which column takes the marks.');
    const rows = this.match(students, choices);
    const pairs = students.map(({ student }, index) => {
      const one = marked[index];
      return { student, row: rows[index], marked: one, mark: one && markOf(one) };
    });
    const ready = pairs.flatMap(({ row, marked: one, mark }) =>
      row && one && mark !== undefined ? { row, one, mark } : [],
    );

    const decimalMark = this.decimalMark();
    const changes = ready.flatMap(({ row, one, mark }) => [
      ...(numberIn(row.cells[column]) === mark ? [] : [{ row, column, text: String(mark).replace('.', decimalMark) }]),
      ...this.commentOn(row, one),
    ]);
    return {
      bytes: this.sheet.with(column === this.newColumn ? [...this.addColumn(newHeading), ...changes] : changes),
      marks: ready.length,
      replaced: changes.filter((change) => change.column === column && change.row.cells[column]).length,
      unmatched: pairs.filter(({ row }) => !row).map(({ student }) => student),
      unmarked: pairs.filter(({ row, mark }) => row && mark === undefined).map(({ student }) => student),
      spareRows: this.layout.rows
        .filter((row) => !rows.includes(row))
        .map(({ line }) => ({ line, name: this.nameOn(line, choices) })),
      outOf: this.layout.outOf(column),
    };
  }

  /** Whether another file is this one with only marks and comments changed, as an earlier filling of it is. */
  isFilledIn(other: Sheet, choices: Choices): boolean {
    const filledColumns = [this.markColumn(choices), this.layout.commentColumn];
    const rest = ({ rows }: Sheet) =>
      JSON.stringify(rows.map(({ cells }) => cells.filter((cell, column) => cell && !filledColumns.includes(column))));
    return rest(other) === rest(this.sheet);
  }

  private idOf({ origin }: Student): string | undefined {
    const { platform } = this.layout;
    return platform && origin?.platform === platform ? origin.id : undefined;
  }

  private nameIn({ cells }: SheetRow, choices: Choices): string {
    return this.nameColumns(choices)
      .map((column) => cells[column] ?? '')
      .join(' ');
  }

  /** As the file's own numbers have it. Where there are none, semicolons between cells mean a decimal comma. */
  private decimalMark(): string {
    const cells = this.sheet.rows.flatMap((row) => row.cells);
    const written = cells.map((cell) => /^\d+([.,])\d\d?$/.exec(cell)?.[1]).find(Boolean);
    return written ?? (this.sheet.separator === ';' ? ',' : '.');
  }

  private addColumn(heading: string): CellChange[] {
    const { header, rows } = this.layout;
    const column = this.newColumn;
    const below = this.sheet.rows.filter(({ line }) => line > header.line && line <= (rows.at(-1)?.line ?? 0));
    return [{ row: header, column, text: heading }, ...below.map((row) => ({ row, column, text: '' }))];
  }

  /** Moodle takes a comment as HTML. */
  private commentOn(row: SheetRow, marked: Marked): CellChange[] {
    const column = this.layout.commentColumn;
    if (column === undefined) return [];
    const asText = (character: string) =>
      '&<>'.includes(character) || !this.sheet.canHold(character) ? `&#${character.codePointAt(0) ?? 0};` : character;
    const ours = shortFeedback(marked).map((line) => Array.from(line, asText).join(''));
    const theirs = row.cells[column]?.replace(OUR_COMMENT, '');
    return [{ row, column, text: [...(theirs ? [theirs] : []), ...ours].join('<br>') }];
  }
}
