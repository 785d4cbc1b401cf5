/** A Python file with one edit made in it. */
import type { EditedCopy } from '../../running/records';
import type { Edit, Placing } from './edits';
import { lineAt, type Statement } from './outline';

interface Line {
  text: string;
  /** The number that it had, by which its draws and prints are known. */
  number: number;
}

const indentOf = ({ file, from }: Statement) =>
  file.text.slice(file.text.lastIndexOf('\n', from) + 1, from).replace(/\S.*/, '');

function linesOf(code: Placing['code'], place: Statement): Line[] {
  if (typeof code === 'string') return [{ text: indentOf(place) + code, number: place.line }];
  const [first, last] = [code[0], code.at(-1)];
  if (!first || !last) return linesOf('pass', place);
  return (indentOf(first) + first.file.text.slice(first.from, last.to))
    .split('\n')
    .map((text, index) => ({ text: text.replace(indentOf(first), indentOf(place)), number: first.line + index }));
}

/** Undefined where it would have to split a line, as in `if done: break`. */
export function pythonCopy({ at: { file }, changes }: Edit): EditedCopy | undefined {
  const rewordings = changes.filter((change) => 'words' in change).sort((one, other) => other.from - one.from);
  const reworded = rewordings.reduce(
    (text, { from, to, words }) => text.slice(0, from) + words + text.slice(to),
    file.text,
  );
  // Each line becomes any number of lines, so that one change doesn't shift the places of the others.
  const places = reworded.split('\n').map((text, index): Line[] => [{ text, number: index + 1 }]);
  const placings = changes.filter((change) => 'how' in change);
  for (const { where, how, code } of placings) {
    const [first, last] = [where[0], where.at(-1)];
    if (!first || !last || first.line === first.parent?.lastLine) return undefined;
    const [start, end, added] = [first.line - 1, lineAt(file, last.to), linesOf(code, first)];
    if (how === 'instead') places.fill([], start, end)[start] = added;
    else if (how === 'before') places[start]?.unshift(...added);
    else places[end - 1]?.push(...added);
  }
  const lines = places.flat();
  return {
    files: [
      { name: file.name, text: lines.map(({ text }) => text).join('\n'), lines: lines.map(({ number }) => number) },
    ],
  };
}
