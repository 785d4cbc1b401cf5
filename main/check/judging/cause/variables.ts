/** Which variables a statement sets and reads, going by names alone. */
import { distinct } from '../../../engine/lists';
import { ancestorsOf, findOutsideBrackets, isDefinition, isJava, type Statement } from './outline';

/** A name with its object, as in `self.down`, and not that of a function being called. */
export const NAME = /(?<![\p{L}\d_.])[\p{L}_][\p{L}\d_]*(?:\.[\p{L}_][\p{L}\d_]*)?(?![\p{L}\d_]|\s*\()/gu;
const JAVA_DECLARATION =
  /(?<![\w.])(int|long|double|float|boolean|char|var|[A-Z][\w.]*(?:<.*?>)?)((?:\[\])*)\s+(?=[\p{L}_][\p{L}\d_]*\s*[=,;:)[])/gu;

export const isJump = ({ code }: Statement) => /^(?:break|continue|return|throw|raise)\b/.test(code);
export const isDeclaration = ({ file, keyword, code }: Statement) =>
  isJava(file) && keyword === '' && code.replace(/^final /, '').search(JAVA_DECLARATION) === 0;

const namesIn = (code: string): string[] => code.match(NAME) ?? [];

/** Where its `=` is, or that of its `+=`. */
export function equalsIn({ keyword, code }: Statement): number | undefined {
  const at = findOutsideBrackets(code, 0, '=');
  return keyword === '' && /^[^=!<>]=[^=]/.test(code.slice(at - 1)) ? at : undefined;
}

/** Java's variables that it declares, with the type of each. */
function declaredBy({ code, keyword }: Statement): [name: string, type: string][] {
  return [...code.matchAll(JAVA_DECLARATION)].flatMap(({ 0: whole, 1: type = '', 2: brackets = '', index }) => {
    const starts = [index + whole.length];
    for (let at = index; keyword === '' && (at = findOutsideBrackets(code, at, ',') + 1) < code.length;)
      starts.push(at);
    return starts.map((start): [string, string] => [namesIn(code.slice(start))[0] ?? '', type + brackets]);
  });
}

export type TypeOf = (name: string) => string | undefined;

export const withoutOwner = (name: string) => name.replace(/^.*\./, '');

export function typesIn(statements: Statement[]): TypeOf {
  const types = new Map(statements.flatMap(declaredBy));
  return (name) => types.get(withoutOwner(name));
}

export function setBy(statement: Statement): string[] {
  const { code, keyword, file } = statement;
  const equals = equalsIn(statement);
  if (isJava(file) && (keyword !== '' || isDeclaration(statement))) return declaredBy(statement).map(([name]) => name);
  if (keyword === 'def') return namesIn(code.slice(code.indexOf('(')));
  if (keyword === 'for') return namesIn(code.slice('for'.length, code.indexOf(' in ')));
  if (equals !== undefined) return namesIn(code.slice(0, equals).replace(/\[.*?\]/g, '')).slice(isJava(file) ? -1 : 0);
  return /^([\w.]+)(?:\[.*\])?(?:\+\+|--|\.(?:append|add)\()/.exec(code)?.slice(1) ?? [];
}

/** Formatted strings hold names too. */
export function readBy(statement: Statement): string[] {
  const { code, file, from } = statement;
  if (isDefinition(statement)) return [];
  const formatted = /\bf"/.test(code) ? (file.text.slice(from, from + code.length).match(/\{.*?\}/g) ?? []) : [];
  return distinct([code.slice(equalsIn(statement) ?? statement.keyword.length), ...formatted].flatMap(namesIn));
}

/** Those that are sure to have a value there, the latest to be set first. */
export function variablesAt(statement: Statement): string[] {
  const setters = [statement, ...ancestorsOf(statement)].flatMap((each) => [
    ...(each === statement ? [] : [each]),
    ...each.siblings
      .slice(0, each.siblings.indexOf(each))
      .flatMap((earlier) => (isJava(earlier.file) ? (equalsIn(earlier) ? [earlier] : []) : [earlier, ...earlier.body]))
      .filter((earlier) => ![earlier, earlier.parent].some((one) => one && one !== each.parent && isDefinition(one)))
      .reverse(),
  ]);
  return distinct(setters.flatMap(setBy));
}
