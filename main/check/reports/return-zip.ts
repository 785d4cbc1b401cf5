/** The class's feedback as the zip that their platform takes back. */
import { count, printable } from '../../engine/words';
import { isZip, writeZip, type ZipEntry } from '../intake/zips';
import { tidyName } from '../intake/file-names';
import { markOf, type Marked } from '../marking/marks';
import { feedbackNames, feedbackPage } from './feedback';
import { fullFeedback } from './feedback-text';

/** Ends every such zip, so that the command knows one that it may replace. */
export const RETURN_COMMENT = 'Feedback from Homeroom Arcade';

const HASH_COMMENTS = /\.(py|pyw|rb|txt)$/i;
const SLASH_COMMENTS = /\.(java|js|ts|c|cpp|cs|go|kt|swift)$/i;
const WIDEST_COMMENT = 100;

export interface Returned {
  bytes: Uint8Array;
  /** Where it goes, and who is missing from it. */
  news: string[];
}

/** Editors don't wrap a long line. */
function wrapped(line: string): string[] {
  const indent = /^ */.exec(line)?.[0] ?? '';
  const pieces = line.match(new RegExp(`\\S.{0,${WIDEST_COMMENT - indent.length}}(?=\\s|$)|\\S+`, 'gu')) ?? [''];
  return pieces.map((piece) => indent + piece);
}

function asComments(lines: string[], file: string): string {
  const sign = SLASH_COMMENTS.test(file) ? '//' : '#';
  // Java reads \u000a as a line end, even in a comment.
  const safe = (line: string) => (sign === '//' ? line.replace(/\\+(?=u)/g, '$&$&') : line);
  return lines
    .flatMap(wrapped)
    .map((line) => `${`${sign} ${safe(line)}`.trimEnd()}\n`)
    .join('');
}

function asNotebook(comments: string, code: string): string {
  const cell = (source: string) => ({ cell_type: 'code', metadata: {}, execution_count: null, outputs: [], source });
  return JSON.stringify({ cells: [cell(comments), cell(code)], metadata: {}, nbformat: 4, nbformat_minor: 4 });
}

/** Canvas shows the file under the name of one that the student handed in, so it has to be of that kind. */
async function forCanvas(marked: Marked, assignment: string): Promise<ZipEntry | undefined> {
  const { origin, sources } = marked.report;
  const attachments = (origin?.attachments ?? [])
    .filter(({ name }) => !/_(text|link)\.html$/.test(name))
    .map(({ name, file }) => ({ name, file: tidyName(file.normalize()).name }));
  const [source] = sources;
  const lines = fullFeedback(marked, assignment);

  const own = attachments.find(({ file }) => file === source?.name);
  if (own && source) {
    const comments = asComments(
      [...lines, '', 'Your program follows. Line numbers count from its first line.'],
      own.file,
    );
    const contents = own.file.endsWith('.ipynb') ? asNotebook(comments, source.text) : `${comments}\n${source.text}`;
    return { name: own.name, contents };
  }
  const zip = attachments.find(({ file }) => isZip(file));
  if (zip) {
    const page = { name: 'feedback.html', contents: feedbackPage(marked, assignment) };
    return { name: zip.name, contents: await writeZip([page]) };
  }
  const text = attachments.find(({ file }) => HASH_COMMENTS.test(file) || SLASH_COMMENTS.test(file));
  return text && { name: text.name, contents: asComments(lines, text.file) };
}

/** Moodle splits the folder's name at its underscores, and goes by the number. */
function forMoodle(marked: Marked, assignment: string): ZipEntry | undefined {
  const { student, origin } = marked.report;
  if (origin?.id === undefined) return undefined;
  const name = student.replace(/[^\p{L}\p{M}\p{N}'-]+/gu, ' ').trim();
  return {
    name: `${name}_${origin.id}_assignsubmission_file/feedback.html`,
    contents: feedbackPage(marked, assignment),
  };
}

/** `assignment` names the game and its rules. */
export async function returnZip(students: Marked[], assignment: string): Promise<Returned> {
  const platform = students.map(({ report }) => report.origin?.platform).find(Boolean);
  const pageNames = feedbackNames(students.map(({ report }) => report.student));
  const [entries, leftOut, unmarked]: [ZipEntry[], string[], string[]] = [[], [], []];
  for (const [index, marked] of students.entries()) {
    const entry = platform
      ? await (platform === 'moodle' ? forMoodle : forCanvas)(marked, assignment)
      : { name: pageNames[index] ?? '', contents: feedbackPage(marked, assignment) };
    if (entry) entries.push(entry);
    else leftOut.push(marked.report.student);
    if (entry && marked.rubric && markOf(marked) === undefined) unmarked.push(marked.report.student);
  }

  const whom = `The zip has feedback for ${count(entries.length, 'student')}`;
  const where = platform === 'moodle' ? 'Upload multiple feedback files in a zip' : 'Re-Upload Submissions';
  const name = platform === 'moodle' ? 'Moodle' : 'Canvas';
  const news = [
    platform
      ? `${whom}: in ${name}, choose ${where}.`
      : `${whom}, as pages to hand out, since only Canvas and Moodle take a zip back.`,
    unmarked.length > 0 ? `${unmarked.length} of them ${unmarked.length === 1 ? 'has' : 'have'} no mark yet.` : '',
    leftOut.length > 0 ? `${name} can't take a file for what these handed in: ${printable(leftOut.join('; '))}.` : '',
  ];
  return { bytes: await writeZip(entries, RETURN_COMMENT), news: news.filter(Boolean) };
}
