/** The small edits that are tried at a statement. Each undoes a slip that beginners make. */
import {
  ancestorsOf,
  beside,
  branchesOf,
  isDefinition,
  isJava,
  isLaterBranch,
  isLoop,
  lastBranchOf,
  type Span,
  type Statement,
} from './outline';
import { equalsIn, isDeclaration, isJump, NAME, setBy, variablesAt, type TypeOf } from './variables';

/** Other words within one statement. */
export interface Rewording extends Span {
  statement: Statement;
  words: string;
}

/** Code that goes before, after or in place of some statements of one block. It is new, or copied from statements. */
export interface Placing {
  where: Statement[];
  how: 'before' | 'after' | 'instead';
  code: Statement[] | string;
}

export interface Edit {
  /** The line to name if it mends the slip. */
  at: Statement;
  /** Edits that mend more often are tried sooner. It is over 1 only where the code can't be right as it stands. */
  promise: number;
  changes: (Rewording | Placing)[];
}

type Words = [words: string, promise: number][];
const OTHER_SIGNS: Record<string, string> = {
  ...{ '<': '<= >', '<=': '< >=', '>': '>= <', '>=': '> <=', '==': '!= >= <=', '!=': '==' },
  ...{ '+': '-', '-': '+', '+=': '-= =', '-=': '+= =', '//': '/', '++': '--', '--': '++' },
  ...{ and: 'or', or: 'and', '&&': '||', '||': '&&', True: 'False', False: 'True', true: 'false', false: 'true' },
  ...{ min: 'max', max: 'min', elif: 'if' },
};
const SIGN = /[-+<>=!]=|\+\+|--|\/\/|&&|\|\||[-+<>](?!>)|\b(?:and|or|[Tt]rue|[Ff]alse|elif|(?:min|max)(?=\())\b/g;
const NUMBER = /(?<![\w.])\d+(?:\.\d+)?(?![\w.])/g;
const OTHER_VARIABLES = 4;

/** The first is the likeliest. */
const inTurn = (words: string[], promise: number): Words => words.map((each, place) => [each, promise / (place + 1)]);
const isTest = ({ keyword }: Statement) => keyword === 'if' || keyword === 'elif';
const isBlock = (statement?: Statement): statement is Statement => !!statement?.body.length && !isDefinition(statement);

function reword(statement: Statement, pattern: RegExp, others: (found: string, index: number) => Words): Edit[] {
  return [...statement.code.matchAll(pattern)].flatMap(({ 0: found, index }) =>
    others(found, index).map(([words, promise]) => {
      const from = statement.from + index;
      return { at: statement, promise, changes: [{ statement, from, to: from + found.length, words }] };
    }),
  );
}

function otherNumbers(found: string, wanted: number[]): Words {
  const number = Number(found);
  if (found.includes('.')) return inTurn([(number / 1.2).toFixed(2), (1 - number).toFixed(2)], 0.5);
  const farther = number < 2 ? [] : wanted.filter((other) => Math.abs(other - number) > 1);
  farther.sort((one, other) => Math.abs(one - number) - Math.abs(other - number));
  return [
    ...inTurn([number - 1, number + 1].map(String), 0.8),
    ...inTurn(farther.map(String), wanted.includes(number) ? 0.3 : 0.6),
  ];
}

/** `typeOf` knows only Java's types. An edit that doesn't compile there would spoil the copy for all the others. */
function rewordings(statement: Statement, typeOf: TypeOf, numbers: number[]): Edit[] {
  const { code, file, from } = statement;
  const [variables, targets, equals] = [variablesAt(statement), setBy(statement), equalsIn(statement)];
  const hasText = code.includes('"') || code.match(NAME)?.some((name) => typeOf(name) === 'String');
  const isNumber = (name = '') => !isJava(file) || /^(?:int|long|double|float)$/.test(typeOf(name) ?? '');

  const otherSigns = (sign: string, index: number): Words => {
    const isGeneric = isJava(file) && /[<>]/.test(sign) && /\b[A-Z]\w*</.test(code);
    if (isGeneric || (hasText && /^[-+]/.test(sign))) return [];
    const isOfNumbers = isNumber(/\w+(?=(?:\[[^\]]*\])? *$)/.exec(code.slice(0, index))?.[0]);
    return inTurn(OTHER_SIGNS[sign]?.split(' ').slice(0, sign === '==' && !isOfNumbers ? 1 : undefined) ?? [], 1);
  };
  const otherVariables = (name: string, index: number): Words => {
    if (!variables.includes(name) || (isDeclaration(statement) && targets.includes(name))) return [];
    // Feeding a variable to itself in a loop can make a number or a text too big to stop.
    let others = variables.filter(
      (other) => other !== name && typeOf(other) === typeOf(name) && !targets.includes(other),
    );
    if (index < (equals ?? 0)) others = others.filter((other) => other !== other.toUpperCase());
    const stem = (each: string) => each.replace(/\d|(?<=[a-z])[A-Z]$/g, '');
    const twins = others.filter((other) => stem(other) === stem(name));
    const rest = others.filter((other) => !twins.includes(other)).slice(0, OTHER_VARIABLES);
    return [...inTurn(twins, 0.6), ...inTurn(rest, index < (equals ?? 0) ? 0.15 : 0.3)];
  };
  const isPlainAssignment = targets.length === 1 && !isDeclaration(statement) && isNumber(targets[0]);
  const compared = /([\w.[\]()]+) *[=!]= *(?:"[^"]*"|\w+) (?:or|and) (?=(?:"[^"]*"|\w+) *(?::$|or|and))/g;
  return [
    ...reword(statement, SIGN, otherSigns),
    ...reword(statement, NUMBER, (found) => otherNumbers(found, numbers)),
    ...reword(statement, NAME, otherVariables),
    ...reword(statement, /(?<![-+*/%])=/g, (_, index) =>
      index === equals && isPlainAssignment ? inTurn(['+=', '-='], 0.4) : [],
    ),
    ...reword(statement, /(?<=^[\w.[\]]+ *)==/g, () => [['=', 3]]),
    ...reword(statement, /=[-+]/g, (sign, index) =>
      index === equals && isPlainAssignment ? [[`${sign.slice(1)}=`, 1]] : [],
    ),
    // `x == a or b` is mended by comparing x with b as well, or by doing without b.
    ...reword(statement, compared, (found, index) => {
      const written = file.text.slice(from + index, from + index + found.length);
      const unasked = found.endsWith('or ') ? 'False and ' : 'True or ';
      return inTurn([written + unasked, written + (/^.*?[=!]=/.exec(written)?.[0] ?? '')], 4);
    }),
  ];
}

function moves(statement: Statement): Edit[] {
  const [whole, above, { parent, siblings }] = [branchesOf(statement), beside(statement, -1), statement];
  const below = beside(lastBranchOf(statement), 1);
  const removal: Placing = { where: whole, how: 'instead', code: [] };
  const moveTo = (how: 'before' | 'after', other: Statement | undefined, promise: number): Edit[] =>
    other && !(how === 'after' && isJump(other))
      ? [{ at: statement, promise, changes: [removal, { where: branchesOf(other), how, code: whole }] }]
      : [];
  const isSetting = equalsIn(statement) !== undefined;
  const nextLoop = siblings.find((other) => other.from > statement.from && isLoop(other));
  return [
    ...(statement.keyword === '' ? [{ at: statement, promise: 0.4, changes: [removal] }] : []),
    ...(isBlock(parent) && !below ? moveTo('after', parent, 1) : []),
    ...(isBlock(above) ? moveTo('after', above.body.at(-1), 1) : []),
    ...(above && isLaterBranch(above) ? moveTo('after', branchesOf(above)[0]?.body.at(-1), 0.6) : []),
    ...(isSetting && parent && isLoop(parent) ? moveTo('before', parent, above ? 0.3 : 1) : []),
    ...(isSetting ? moveTo('before', nextLoop?.body[0], nextLoop === below ? 1 : 0.3) : []),
    ...moveTo('after', below, 0.15),
  ];
}

function branchEdits(test: Statement): Edit[] {
  const [next, last] = [beside(test, 1), test.body.at(-1)];
  const edits: Edit[] = [];
  const add = (promise: number, ...changes: Edit['changes']) => edits.push({ at: test, promise, changes });
  if (last && !isJump(last)) {
    const where = branchesOf(last);
    for (const code of ancestorsOf(test).some(isLoop) ? ['break', 'continue'] : [])
      add(0.8, { where, how: 'after', code });
    if (!isJava(test.file) && ancestorsOf(test).some(isDefinition)) add(0.4, { where, how: 'after', code: 'return' });
  }
  if (!isTest(test) || !last || !isBlock(next) || !isLaterBranch(next)) return edits;
  const instead = (one: Statement, other: Statement): Placing => ({
    where: one.body,
    how: 'instead',
    code: other.body,
  });
  const swap = [instead(test, next), instead(next, test)];
  add(1, ...swap);
  const conditionOf = ({ code, from, file }: Statement): Span => ({
    from: from + (isJava(file) ? code.indexOf('(') : code.indexOf('if') + 1) + 1,
    to: from + code.length - 1,
  });
  const testing = (one: Statement, other: Statement): Rewording => {
    const { from, to } = conditionOf(other);
    return { statement: one, ...conditionOf(one), words: one.file.text.slice(from, to) };
  };
  // The same branches, tested in the other order.
  if (isTest(next)) add(0.6, ...swap, testing(test, next), testing(next, test));
  return edits;
}

export function editsAt(statement: Statement, typeOf: TypeOf, numbers: number[] = []): Edit[] {
  if (
    isDefinition(statement) ||
    statement.keyword === 'case' ||
    /^(?:import|from|global|package)\b/.test(statement.code)
  )
    return [];
  const canMove = !isLaterBranch(statement) && statement.parent?.keyword !== 'class';
  const isBranch = isTest(statement) || statement.keyword === 'else';
  return [
    ...rewordings(statement, typeOf, numbers),
    ...(canMove ? moves(statement) : []),
    ...(isBranch ? branchEdits(statement) : []),
  ];
}
