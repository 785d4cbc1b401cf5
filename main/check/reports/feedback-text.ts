/** One student's feedback in plain lines, for where a page can't go: a comment in their code, or a gradebook's cell. */
import { printable } from '../../engine/words';
import { credited, markOf, rowsOf, type Marked, type MarkedRow } from '../marking/marks';
import { totalOf } from '../marking/rubric';
import type { ExampleLine } from '../report';
import { codePlaces, findingText } from './finding-words';

export function markLine(marked: Marked): string | undefined {
  const mark = markOf(marked);
  return marked.rubric && (mark === undefined ? 'No mark yet.' : `Mark: ${mark} of ${totalOf(marked.rubric)}.`);
}

export const pointsOf = ({ earned, outOf }: MarkedRow) => (outOf > 0 ? `${earned ?? '?'} of ${outOf}` : '');

/** A row of the teacher's own has no verdict to give, only its points. */
export function verdictWords({ verdict, finding }: MarkedRow): string {
  return verdict && finding ? credited(verdict, finding.verdict) : '';
}

/** A complaint that the teacher has set aside is nothing for the student to go looking for. */
export const isSetAside = ({ verdict, finding }: MarkedRow) => verdict === 'followed' && finding?.verdict !== verdict;

export const exampleText = ({ kind, text }: ExampleLine) =>
  kind === 'gap' ? '...' : printable(kind === 'window' ? `[in the window] ${text}` : text);

const headingOf = (row: MarkedRow) => `${row.name}: ${[verdictWords(row), pointsOf(row)].filter(Boolean).join(', ')}`;
const plainLines = (texts: (string | undefined)[]) =>
  texts.flatMap((text) => text?.split(/\r\n?|\n/).map(printable) ?? []);

/** The mark, the teacher's words, and the rows that lost points. */
export function shortFeedback(marked: Marked): string[] {
  const lost = rowsOf(marked).filter(({ earned, outOf, comment }) => (earned ?? outOf) < outOf || comment);
  const rowLine = (row: MarkedRow) =>
    [`${headingOf(row)}.`, row.finding?.verdict === 'broken' && !isSetAside(row) && row.finding.why, row.comment]
      .filter(Boolean)
      .join(' ');
  return plainLines([markLine(marked), marked.comment || undefined, ...lost.map(rowLine)]);
}

function detailsOf({ report }: Marked, row: MarkedRow): string[] {
  const { finding, comment } = row;
  if (!finding || finding.verdict === 'followed' || isSetAside(row)) return [];
  const typed = (line: ExampleLine) => (line.typed === undefined ? '' : ` <${line.typed || 'Enter'}>`);
  const example = (finding.example ?? []).map(
    (line) => `${line.isWrong ? '>' : '|'} ${exampleText(line)}${typed(line)}`,
  );
  return plainLines([
    findingText(report, finding),
    comment && `Your teacher says: ${comment}`,
    ...codePlaces(report, finding).map(({ words, code }) => `${words}: ${code}`),
    ...(example.length > 0 ? ['The shortest game that shows it:', ...example] : []),
  ]);
}

export function fullFeedback(marked: Marked, assignment: string): string[] {
  const { report, comment } = marked;
  return [
    ...plainLines([`Feedback on ${assignment}.`, markLine(marked)]),
    ...(comment ? ['', ...plainLines([`Your teacher says: ${comment}`])] : []),
    '',
    ...rowsOf(marked).flatMap((row) => [headingOf(row), ...detailsOf(marked, row).map((line) => `    ${line}`)]),
    ...plainLines(report.notes.map((note) => `Note: ${note}`)),
  ];
}
