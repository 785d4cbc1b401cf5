/** Finds programs that are the same but for comments and spacing. It is news for the teacher, and no accusation. */
import { groupBy } from '../../engine/lists';
import type { SourceFile } from '../running/records';

const STRING = /"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const WORD = /[\p{L}\p{N}_]+/u.source;
const JAVA_TOKEN = new RegExp(`${STRING}|//.*|/\\*[^]*?\\*/|${WORD}|\\S`, 'gu');
/** A line's end comes with the next line's indentation. */
const PYTHON_TOKEN = new RegExp(`${STRING}|#.*|\\\\\\n|\\n[ \\t]*|${WORD}|\\S`, 'gu');

const plainJava = (text: string) => (text.match(JAVA_TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token)).join(' ');

function pythonStatements(text: string): { indent: number; tokens: string[] }[] {
  const statements: { indent: number; tokens: string[] }[] = [];
  let brackets = 0;
  for (const token of `\n${text}`.match(PYTHON_TOKEN) ?? []) {
    if (token.startsWith('\n')) {
      if (brackets <= 0) statements.push({ indent: token.length, tokens: [] });
    } else if (!token.startsWith('#') && token !== '\\\n') {
      brackets += Number('([{'.includes(token)) - Number(')]}'.includes(token));
      statements.at(-1)?.tokens.push(token);
    }
  }
  // A string on its own is a comment too.
  return statements.filter(({ tokens }) => tokens.length > 1 || /^[^"']/.test(tokens[0] ?? ''));
}

/** How wide a line is indented is spacing, but how deep it lies is part of the program. */
function plainPython(text: string): string {
  let open: number[] = [];
  const lines = pythonStatements(text).map(({ indent, tokens }) => {
    open = [...open.filter((outer) => outer < indent), indent];
    return `${open.length} ${tokens.join(' ')}`;
  });
  return lines.join('\n');
}

const plainForms = new WeakMap<SourceFile[], string>();

/** Equal for programs that are the same, and empty where there is no code. */
export function plainProgram(sources: SourceFile[]): string {
  const plain =
    plainForms.get(sources) ??
    sources
      .map(({ name, text }) => (name.endsWith('.java') ? plainJava(text) : plainPython(text)))
      .sort()
      .join('\n\n')
      .trim();
  plainForms.set(sources, plain);
  return plain;
}

/** For each student, the others whose program is the same. */
export function findSamePrograms(students: { student: string; sources: SourceFile[] }[]): string[][] {
  const alike = groupBy(students, ({ sources }) => plainProgram(sources));
  alike.delete('');
  return students.map((one) =>
    (alike.get(plainProgram(one.sources)) ?? []).filter((other) => other !== one).map(({ student }) => student),
  );
}
