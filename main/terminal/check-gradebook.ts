/** `--gradebook` and `--marks`. Whatever the window would ask is a refusal that names the flag to give. */
import { Gradebook, type Choices } from '../check/gradebook/gradebook';
import { cautionsAbout, whyNobodyMatches } from '../check/gradebook/news';
import { openSheet } from '../check/gradebook/sheet';
import type { Marked } from '../check/marking/marks';
import type { Work } from '../check/work';
import type { Game } from '../engine/game';
import { Refusal } from '../engine/refusal';
import { count, either, printable, quote } from '../engine/words';
import { writeUserFile } from '../node/files';
import { fileAt, type Export } from './check-exports';

export interface GradebookFlags {
  gradebook: string;
  marks: string;
  column?: string;
  nameColumn?: string;
}

export interface GradebookExport extends Export {
  /** Gives what there is to say of it. */
  write(marked: Marked[], outOf: number): Promise<string[]>;
}

function choose(book: Gradebook, work: Work[], { column, nameColumn }: GradebookFlags): Choices {
  const { headings, layout } = book;
  const file = quote(book.sheet.name);
  const among = (columns: number[]) => either(columns.map((one) => `"${printable(headings[one] ?? '')}"`));
  const everyColumn = headings.flatMap((heading, index) => (heading ? index : []));
  const headed = (heading: string, candidates: number[]) => {
    const [first, ...others] = book.columnsHeaded(heading);
    if (first === undefined) throw new Refusal(`${file} has no column ${quote(heading)}: give ${among(candidates)}.`);
    if (others.length > 0) throw new Refusal(`${file} has more than one column headed ${quote(heading)}.`);
    return first;
  };

  const choices: Choices = { nameColumn: nameColumn === undefined ? undefined : headed(nameColumn, everyColumn) };
  if (!book.isMatchedById(work) && book.nameColumns(choices).length === 0)
    throw new Refusal(`Say with --name-column which column of ${file} has the names: ${among(everyColumn)}.`);
  const marksColumns = layout.markColumns.filter((one) => one !== choices.nameColumn);
  // Only a gradebook with no place for marks gets a new column, so that a mistyped heading makes no new assignment.
  if (marksColumns.length === 0 && book.columnsHeaded(column ?? '').every((one) => !headings[one]))
    return { ...choices, markColumn: book.newColumn };
  const markColumn = column === undefined ? book.markColumn(choices) : headed(column, marksColumns);
  if (markColumn === undefined)
    throw new Refusal(`Say with --column which column of ${file} takes the marks: ${among(marksColumns)}.`);
  const isTaken = layout.platform ? !marksColumns.includes(markColumn) : book.nameColumns(choices).includes(markColumn);
  if (isTaken) throw new Refusal(`The column ${among([markColumn])} of ${file} isn't one for marks.`);
  return { ...choices, markColumn };
}

export async function gradebookExport(game: Game, work: Work[], flags: GradebookFlags): Promise<GradebookExport> {
  const book = new Gradebook(await openSheet(await fileAt(flags.gradebook)), game);
  const choices = choose(book, work, flags);
  if (!book.match(work, choices).some(Boolean)) throw new Refusal(whyNobodyMatches(work));
  return {
    path: flags.marks,
    kind: 'this gradebook with marks',
    isOurs: (file) =>
      openSheet(file).then(
        (sheet) => book.isFilledIn(sheet, choices),
        () => false,
      ),
    async write(marked, outOf) {
      const filled = book.fill(work, marked, choices, flags.column);
      await writeUserFile(flags.marks, filled.bytes);
      const heading = book.headings[choices.markColumn ?? -1] || (flags.column ?? game.title);
      const done = `${printable(flags.marks)} has ${count(filled.marks, 'mark')} under ${quote(heading)}.`;
      return [done, ...cautionsAbout(filled, outOf)];
    },
  };
}
