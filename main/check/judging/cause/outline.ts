/** A Python or Java file as statements within statements. It reads only as much of the language as edits need. */
import type { SourceFile } from '../../running/records';

/** A stretch of a file, in characters. */
export interface Span {
  from: number;
  to: number;
}

/**
 * An `elif` or an `else` is a statement of its own, which follows its `if`. Java's `else if` is an `elif`, and the test
 * that follows a `do` is an `until`.
 */
export interface Statement extends Span {
  file: SourceFile;
  /** `if`, `while`, `def`, `class` and so on, or empty where it holds no others. */
  keyword: string;
  /** Its own words, without its body's, and with the insides of strings and comments blanked. */
  code: string;
  line: number;
  /** The last line of its own words. */
  lastLine: number;
  body: Statement[];
  parent?: Statement;
  /** The block that it is in. */
  siblings: Statement[];
}

const STRINGS = /"""[^]*?"""|'''[^]*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'/.source;
const PYTHON_PROSE = new RegExp(`${STRINGS}|#.*`, 'g');
const JAVA_PROSE = new RegExp(`${STRINGS}|//.*|/\\*[^]*?\\*/`, 'g');
const PYTHON_KEYWORD = /^(?:if|elif|else|while|for|def|class|try|except|finally|with|(?:match|case)(?= .*:\s*$))\b/;
const JAVA_KEYWORD = /^(?:else\s+if|if|else|while|for|do|switch|try|catch|finally|case|default)\b/;

export const isJava = ({ name }: SourceFile) => name.endsWith('.java');
export const isLoop = ({ keyword }: Statement) => ['while', 'for', 'do'].includes(keyword);
export const isLaterBranch = ({ keyword }: Statement) => /^(?:elif|else|except|catch|finally|until)$/.test(keyword);
export const isDefinition = ({ keyword }: Statement) => keyword === 'def' || keyword === 'class';
export const lineAt = ({ text }: SourceFile, offset: number) => text.slice(0, offset).split('\n').length;
export const withAllInside = (statement: Statement): Statement[] => [
  statement,
  ...statement.body.flatMap(withAllInside),
];
export const ancestorsOf = ({ parent }: Statement): Statement[] => (parent ? [parent, ...ancestorsOf(parent)] : []);
export const beside = (statement: Statement, step: number): Statement | undefined =>
  statement.siblings[statement.siblings.indexOf(statement) + step];

/** An `if` with its `elif` and `else`, from any one of them. */
export function branchesOf(statement: Statement): Statement[] {
  const before = beside(statement, -1);
  if (before && isLaterBranch(statement)) return branchesOf(before);
  const branches = [statement];
  for (let next = beside(statement, 1); next && isLaterBranch(next); next = beside(next, 1)) branches.push(next);
  return branches;
}

/** Where a whole `if`, with its `elif` and `else`, ends. */
export const lastBranchOf = (statement: Statement) => branchesOf(statement).at(-1) ?? statement;

/** The first place from `from` on, outside any brackets, that holds one of `marks`. */
export function findOutsideBrackets(code: string, from: number, marks: string): number {
  let depth = 0;
  for (let at = from; at < code.length; at++) {
    const character = code.charAt(at);
    if (depth <= 0 && marks.includes(character)) return at;
    if ('([{'.includes(character)) depth++;
    else if (')]}'.includes(character)) depth--;
  }
  return code.length;
}

class Outline {
  readonly top: Statement[] = [];
  private readonly code: string;

  constructor(private readonly file: SourceFile) {
    const blank = (prose: string) =>
      /^["']/.test(prose) ? `"${' '.repeat(prose.length - 2)}"` : ' '.repeat(prose.length);
    this.code = file.text.replace(isJava(file) ? JAVA_PROSE : PYTHON_PROSE, blank).replace(/\\\n/g, '  ');
    if (isJava(file)) this.readJavaBlock(0);
    else this.readPython();
  }

  private add(keyword: string, from: number, end: number, parent?: Statement): Statement {
    const { file } = this;
    const code = this.code.slice(from, end).trimEnd();
    const [to, siblings] = [from + code.length, parent?.body ?? this.top];
    const [line, lastLine] = [lineAt(file, from), lineAt(file, to)];
    const statement: Statement = { file, keyword, code, from, to, line, lastLine, body: [], parent, siblings };
    siblings.push(statement);
    for (const outer of ancestorsOf(statement)) outer.to = to;
    return statement;
  }

  private skipSpace(at: number): number {
    while (/\s/.test(this.code.charAt(at))) at++;
    return at;
  }

  private readPython(): void {
    const { code } = this;
    let open: { statement: Statement; indent: number }[] = [];
    for (let from = this.skipSpace(0); from < code.length;) {
      const end = findOutsideBrackets(code, from, '\n');
      const indent = from - code.lastIndexOf('\n', from);
      open = open.filter((outer) => outer.indent < indent);
      const keyword = PYTHON_KEYWORD.exec(code.slice(from, end))?.[0] ?? '';
      const ownEnd = keyword ? findOutsideBrackets(code, from, ':\n') + 1 : end;
      const statement = this.add(keyword, from, ownEnd, open.at(-1)?.statement);
      if (keyword) open.push({ statement, indent });
      from = this.skipSpace(ownEnd);
    }
  }

  /** Gives the place after its closing brace. */
  private readJavaBlock(start: number, parent?: Statement): number {
    let at = this.skipSpace(start);
    while (at < this.code.length && this.code[at] !== '}') at = this.skipSpace(this.readJavaStatement(at, parent));
    return at + 1;
  }

  private readJavaStatement(from: number, parent?: Statement): number {
    const { code } = this;
    if (code[from] === '{') return this.readJavaBlock(from + 1, parent);
    const word = JAVA_KEYWORD.exec(code.slice(from))?.[0];
    const withBody = (keyword: string, end: number) => {
      const statement = this.add(keyword, from, end, parent);
      return (statement.to = this.readJavaStatement(this.skipSpace(end), statement));
    };
    if (word === 'case' || word === 'default') {
      const end = findOutsideBrackets(code, from, ':>') + 1;
      return code[end - 1] === '>' ? withBody('case', end) : this.add('case', from, end, parent).to;
    }
    if (word) {
      const next = this.skipSpace(from + word.length);
      const end = code[next] === '(' ? findOutsideBrackets(code, next + 1, ')') + 1 : from + word.length;
      return withBody(parent?.body.at(-1)?.keyword === 'do' ? 'until' : word.replace(/else\s+if/, 'elif'), end);
    }
    const mark = findOutsideBrackets(code, from, ';{=');
    const head = code.slice(from, mark);
    if (code[mark] === '{' && !/\b(?:return|new)\b/.test(head))
      return withBody(/\b(?:class|interface|enum|record)\b/.test(head) ? 'class' : 'def', mark);
    const end = findOutsideBrackets(code, from, ';}');
    if (end === from) return from + 1;
    return this.add('', from, code[end] === ';' ? end + 1 : end, parent).to;
  }
}

/** Every statement in the file, in order. */
export const statementsIn = (file: SourceFile): Statement[] => new Outline(file).top.flatMap(withAllInside);
