/**
 * A CSV file that can be given back with a few cells changed, and every other byte as it was. A CSV library gives the
 * cells but not their places, and would write its own quotes and line ends.
 */
import { decodeText } from '../../engine/decode-text';
import { bestBy, range, sum } from '../../engine/lists';
import { Refusal } from '../../engine/refusal';
import { quote } from '../../engine/words';
import type { FileItem } from '../intake/items';
import { MEGABYTE } from '../intake/work-limits';

const MOST_MEGABYTES = 5;
const SEPARATORS = [',', ';', '\t', '|'];
const BYTE_ORDER_MARK = '\ufeff';

export interface SheetRow {
  /** Counted from 1, as a spreadsheet does. */
  line: number;
  /** Without their quotes, or the space around them. */
  cells: string[];
  /** Each cell as the file has it. */
  written: string[];
  lineEnd: string;
}

export interface CellChange {
  row: SheetRow;
  column: number;
  text: string;
}

function splitRows(text: string, separator: string): SheetRow[] {
  const edge = `[${separator}]|\\r\\n?|\\n|$`;
  const cell = new RegExp(`( *"([^"]*(?:""[^"]*)*)" *(?=${edge})|[^${separator}\\r\\n]*)(${edge})`, 'gy');
  const rows: SheetRow[] = [];
  let [cells, written]: [string[], string[]] = [[], []];
  for (const [, whole = '', quoted, end = ''] of text.matchAll(cell)) {
    written.push(whole);
    cells.push((quoted?.replaceAll('""', '"') ?? whole).trim());
    if (end === separator) continue;
    rows.push({ line: rows.length + 1, cells, written, lineEnd: end });
    if (end === '') break;
    [cells, written] = [[], []];
  }
  return rows;
}

/** The right separator splits the most rows, where a comma in "Last, First" or in 2,5 leaves the header whole. */
function findSeparator(text: string): string {
  const scoreOf = (separator: string) => {
    const rows = splitRows(text, separator).filter(({ cells }) => cells.length > 1);
    return rows.length + sum(rows.map(({ cells }) => cells.length)) / (text.length + 2);
  };
  return /^"?sep=([,;\t|])/i.exec(text)?.[1] ?? bestBy(SEPARATORS, scoreOf) ?? ',';
}

type Encode = (text: string) => Uint8Array;

const utf8: Encode = (text) => new TextEncoder().encode(text);

function utf16(isLittleEndian: boolean): Encode {
  return (text) => {
    const view = new DataView(new ArrayBuffer(2 * text.length));
    for (let at = 0; at < text.length; at++) view.setUint16(2 * at, text.charCodeAt(at), isLittleEndian);
    return new Uint8Array(view.buffer);
  };
}

const windows1252: Encode = (text) => {
  const characters = new TextDecoder('windows-1252').decode(Uint8Array.from(range(0, 255)));
  return Uint8Array.from(text, (character) => characters.indexOf(characters.includes(character) ? character : '?'));
};

/** The one that gives the file back from its text. */
function findEncoding(bytes: Uint8Array, text: string): Encode {
  const withMark = (encode: Encode) => (some: string) => encode(BYTE_ORDER_MARK + some);
  const unicode = [utf8, utf16(true), utf16(false)];
  const givesFile = (encode: Encode) => {
    const again = encode(text);
    return again.length === bytes.length && again.every((byte, at) => byte === bytes[at]);
  };
  return [...unicode, ...unicode.map(withMark), windows1252].find(givesFile) ?? withMark(utf8);
}

export class Sheet {
  /** Those that have something in them. */
  readonly rows: SheetRow[];
  readonly separator: string;
  private readonly everyRow: SheetRow[];
  private readonly encode: Encode;

  constructor(
    readonly name: string,
    bytes: Uint8Array,
  ) {
    const text = decodeText(bytes);
    if (text.includes('\0'))
      throw new Refusal(`${quote(name)} is no CSV file. If it is a spreadsheet, save it as CSV first.`);
    this.separator = findSeparator(text);
    this.everyRow = splitRows(text, this.separator);
    this.rows = this.everyRow.filter(({ cells }) => cells.some(Boolean));
    if (this.rows.length === 0) throw new Refusal(`${quote(name)} is empty.`);
    this.encode = findEncoding(bytes, text);
  }

  /** Whether the file's encoding has this character. */
  canHold(character: string): boolean {
    return this.encode !== windows1252 || character <= '~';
  }

  with(changes: CellChange[]): Uint8Array {
    const written = new Map(changes.map(({ row }) => [row, [...row.written]]));
    for (const { row, column, text } of changes) {
      const cells = written.get(row) ?? [];
      const needsQuotes = cells[column]?.startsWith('"') || text.includes(this.separator) || /["\r\n]/.test(text);
      cells[column] = needsQuotes ? `"${text.replaceAll('"', '""')}"` : text;
    }
    const lines = this.everyRow.map((row) => (written.get(row) ?? row.written).join(this.separator) + row.lineEnd);
    return this.encode(lines.join(''));
  }
}

export async function openSheet(file: FileItem): Promise<Sheet> {
  if (file.size > MOST_MEGABYTES * MEGABYTE)
    throw new Refusal(`${quote(file.name)} is over ${MOST_MEGABYTES} MB, too big for a rubric or a gradebook.`);
  return new Sheet(file.name, await file.read());
}
