/**
 * A Java program that tells of its lines, with many edits in it, since compiling each alone would be too slow. Words are
 * only added, and never a line: `a < b` becomes `isOn(7) ? a <= b : a < b`.
 */
import { groupBy } from '../../../engine/lists';
import type { EditedCopy } from '../../running/records';
import type { Edit, Placing, Rewording } from './edits';
import {
  ancestorsOf,
  branchesOf,
  findOutsideBrackets,
  isDefinition,
  isLaterBranch,
  withAllInside,
  type Span,
  type Statement,
} from './outline';
import { equalsIn, isDeclaration, readBy, setBy, variablesAt } from './variables';

/** Words for each end of a stretch. Of two around the same stretch, the earlier goes outside. */
interface Wrapping extends Span {
  statement: Statement;
  opening: string;
  closing?: string;
}

const oneLine = (text: string) => text.replace(/("(?:\\.|[^"\\])*")|\/\/.*/g, '$1').replace(/[\r\n]/g, ' ');
const isInMethod = (statement: Statement) => ancestorsOf(statement).find(isDefinition)?.keyword === 'def';

/** The compiler wants a value returned on every path, and each variable declared and set before it is read. */
const isNeeded = (statement: Statement) =>
  statement.code.startsWith('return') ||
  isDeclaration(statement) ||
  (equalsIn(statement) !== undefined && setBy(statement).some((name) => !variablesAt(statement).includes(name)));

function around(statements: Statement[], opening: string, closing: string): Wrapping[] {
  const [statement, last] = [statements[0], statements.at(-1)];
  return statement && last ? [{ statement, from: statement.from, to: last.to, opening, closing }] : [];
}

function lineMarks(statement: Statement): Wrapping[] {
  const { file, line, code, from, keyword } = statement;
  if (!isInMethod(statement) || keyword === 'case' || /^(?:super|this)\(/.test(code)) return [];
  const reach = `homeroom.Probe.reach(${JSON.stringify(`${file.name}:${line}`)})`;
  if (/^(?:elif|while|until)$/.test(keyword) && !/\(\s*true\s*\)/.test(code)) {
    const test = from + code.indexOf('(') + 1;
    return [{ statement, from: test, to: from + code.length, opening: `${reach} ? false : ` }];
  }
  if (isLaterBranch(statement)) return [];
  // Braces would end a declaration's scope, and without them any other statement might leave its `if`.
  return isDeclaration(statement)
    ? around([statement], `${reach}; `, '')
    : around(branchesOf(statement), `{ ${reach}; `, ' }');
}

/** The least stretch around some words that is a whole expression. */
function expressionAround({ statement: { code, from: offset }, from, to }: Rewording): Span | undefined {
  const edges = /[,;:?]|(?<![=!<>])=(?!=)|->|\breturn\b/g;
  const masked = code.replace(edges, (edge) => ';'.repeat(edge.length));
  const before = Array.from({ length: from - offset }, (_, back) => masked.charAt(from - offset - 1 - back)).join('');
  const mirrored = before.replace(/[()[\]{}]/g, (bracket) => ('([{'.includes(bracket) ? ')' : '('));
  const start = from - findOutsideBrackets(mirrored, 0, ';)');
  const end = offset + findOutsideBrackets(masked, to - offset, ';)]}');
  const isAssigned =
    /^(?:=|\+\+|--)/.test(code.slice(end - offset)) || /\+\+|--|[-+*/]=/.test(code.slice(start - offset, end - offset));
  return start === offset || isAssigned ? undefined : { from: start, to: end };
}

function reworded(change: Rewording, isOn: string): Wrapping[] | undefined {
  const { statement, words } = change;
  const { text } = statement.file;
  const textOf = ({ from, to }: Span) => oneLine(text.slice(from, change.from) + words + text.slice(change.to, to));
  const expression = expressionAround(change);
  if (expression) return [{ statement, ...expression, opening: ` ${isOn} ? ${textOf(expression)} : ` }];
  const isWhole = statement.keyword === '' && !isNeeded(statement) && isInMethod(statement);
  return isWhole ? around([statement], `if (${isOn}) { ${textOf(statement)} } else `, '') : undefined;
}

/** Whether code that is put there finds each variable and loop that it needs, and declares no name twice. */
function fitsAt(code: Statement[], { where, how }: Placing): boolean {
  const [first] = where;
  if (!first) return false;
  const inside = code.flatMap(withAllInside);
  const declared = inside.filter((each) => each.keyword !== '' || isDeclaration(each)).flatMap(setBy);
  const known = [
    ...variablesAt(first),
    ...(how === 'after' ? where.filter(({ keyword }) => keyword === '') : []).flatMap(setBy),
  ];
  const needed = inside.flatMap((each) =>
    [...readBy(each), ...setBy(each)].filter((name) => variablesAt(each).includes(name)),
  );
  const hasLoop = ancestorsOf(first).some(({ keyword }) => /^(?:while|for|do)$/.test(keyword));
  return (
    needed.every((name) => known.includes(name) || declared.includes(name)) &&
    !declared.some((name) => known.includes(name)) &&
    (hasLoop || !inside.some((each) => /^(?:break|continue)\b/.test(each.code)))
  );
}

function placed(placing: Placing, isOn: string): Wrapping[] | undefined {
  const { where, how, code } = placing;
  if (typeof code !== 'string' && !fitsAt(code, placing)) return undefined;
  const text =
    typeof code === 'string' ? `${code};` : oneLine(code[0]?.file.text.slice(code[0].from, code.at(-1)?.to) ?? '');
  const added = `if (${isOn}) { ${text} }`;
  if (where.some((each) => each.keyword === 'case')) return undefined;
  if (how === 'before') return around(where, `${added} `, '');
  if (how === 'after') return around(where, '', ` ${added}`);
  if (
    text === '' &&
    (where.some(isNeeded) || where.flatMap(withAllInside).some((each) => isNeeded(each) && !isDeclaration(each)))
  )
    return undefined;
  return around(where, `${added} else { `, ' }');
}

function wrappingsOf({ changes }: Edit, number: number): Wrapping[] | undefined {
  const isOn = `homeroom.Probe.isOn(${number})`;
  const parts = changes.map((change) => ('words' in change ? reworded(change, isOn) : placed(change, isOn)));
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

export const suitsJava = (edit: Edit) => wrappingsOf(edit, 0) !== undefined;

/** Each edit is switched on by its place in `edits`. */
export function javaCopy(statements: Statement[], edits: Edit[]): EditedCopy {
  const wrappings = [
    ...statements.flatMap(lineMarks),
    ...edits.flatMap((edit, number) => wrappingsOf(edit, number) ?? []),
  ];
  const files = [...groupBy(wrappings, ({ statement }) => statement.file)].map(([{ name, text }, some]) => {
    const [openings, closings] = [new Map<number, string>(), new Map<number, string>()];
    for (const { from, to, opening, closing = '' } of some.sort(
      (one, other) => other.to - other.from - (one.to - one.from),
    )) {
      openings.set(from, (openings.get(from) ?? '') + opening);
      closings.set(to, closing + (closings.get(to) ?? ''));
    }
    return {
      name,
      text: text.replace(/[^]/g, (unit, at: number) => (closings.get(at) ?? '') + (openings.get(at) ?? '') + unit),
    };
  });
  return { files };
}
