/** The lines to name when no edit mends a slip. Mostly, then, something is missing. */
import { bestBy, distinct, findLast, largestGroup } from '../../../engine/lists';
import { isAnswer, type Ending, type Site } from '../../running/records';
import { statementsAt, type Coverage } from './coverage';
import type { Lead } from './lead';
import { ancestorsOf, beside, isDefinition, isLoop, withAllInside, type Statement } from './outline';
import { calls, ranked, type Suspicion } from './suspicion';
import { isJump, readBy, setBy } from './variables';

type Found = (Statement | undefined)[];

/** The share of right steps below which a branch is rare. */
const RARE = 0.2;
const CALLERS_OF_A_HELPER = 3;

const isBranch = ({ keyword }: Statement) => /^(?:if|elif|else)$/.test(keyword);
const isEmpty = (statement: Statement) => isBranch(statement) && statement.body.every(({ code }) => code === 'pass');
const decidesAnEnd = (statement: Statement) =>
  isBranch(statement)
    ? statement.body.some(({ code }) => /^break\b|= *(?:false|true)\b/i.test(code))
    : statement.keyword === 'while' && !/\btrue\b/i.test(statement.code);
const functionOf = (statement: Statement) => ancestorsOf(statement).find(isDefinition);
const givesValue = ({ code }: Statement) => /^return ./.test(code);

/** The last thing done by a function that should have returned a value, and didn't. */
function lastBeforeNone({ wrongStep }: Coverage, crashed?: Statement): Statement | undefined {
  const fallsOffTheEnd = (statement: Statement, at: number) => {
    const [inside, next] = [functionOf(statement), wrongStep[at + 1]];
    const goesOn = next && (functionOf(next) === inside || functionOf(next)?.body[0] === next);
    return inside && !goesOn && statement !== crashed && !isJump(statement) && withAllInside(inside).some(givesValue);
  };
  return wrongStep.filter(fallsOffTheEnd).at(-1);
}

/** A helper for printing says less than the line that called it. */
function printerOf(site: Site | undefined, statements: Statement[]): Statement | undefined {
  const isInHelper = (statement: Statement) => {
    const inside = functionOf(statement);
    return inside && statements.filter((other) => calls(other, inside)).length >= CALLERS_OF_A_HELPER;
  };
  const stack = statementsAt(statements, site);
  return stack[0] && isInHelper(stack[0]) ? (stack[1] ?? stack[0]) : stack[0];
}

/** The tests that keep letting a function call itself. */
function wayIntoRecursion({ wrongStep }: Coverage): Found {
  const again = distinct(wrongStep).filter((each) =>
    [functionOf(each)].some((inside) => inside && calls(each, inside)),
  );
  return again.map(({ parent }) => (parent && isBranch(parent) ? parent : undefined));
}

/** A variable with no value is given one in the wrong place, or else needs one before the loop that adds to it. */
function behindCrash({ site, error = '', message = '' }: Ending, statements: Statement[], coverage: Coverage): Found {
  const [crashed] = statementsAt(statements, site);
  if (message.includes('NoneType')) return [lastBeforeNone(coverage, crashed), crashed];
  const overruns = (loop: Statement) =>
    loop.keyword === 'for' &&
    /\d/.test(loop.code) &&
    setBy(loop).some((name) => crashed && readBy(crashed).includes(name));
  if (error.includes('Index')) return [crashed && ancestorsOf(crashed).find(overruns), crashed];
  if (/Recursion|Overflow/.test(error)) return [...wayIntoRecursion(coverage), crashed];
  const name = /^(?:Name|UnboundLocal)Error$/.test(error) && /'(.+?)'/.exec(message)?.[1];
  if (!crashed || !name) return [crashed];
  const setters = statements.filter((each) => setBy(each).includes(name));
  const first = setters.find(({ code }) => code.split(name).length === 2 && !/[-+*/]=/.test(code));
  if (first && !(first.parent && isBranch(first.parent)))
    return coverage.wrongStep.includes(first) ? [crashed] : [first, crashed];
  return [setters[0] && findLast(ancestorsOf(setters[0]), isLoop), crashed];
}

/**
 * Why a loop went round for ever: nothing changes what it tests, or a test inside it always goes the same way. Failing
 * those, the test that should end it, which is inside it if it is a `while True`.
 */
function wayOut({ wrongStep }: Coverage): Found {
  const visits = wrongStep.slice(wrongStep.length / 2);
  const lastTurns = new Set(visits);
  const loops = [...lastTurns].filter(({ keyword }) => keyword === 'while' || keyword === 'until');
  const loop = loops.find((one) => !ancestorsOf(one).some((outer) => lastTurns.has(outer) && isLoop(outer)));
  if (!loop) return [];
  const exits = withAllInside(loop).filter(
    (each) => isBranch(each) && each.body.some((last) => isJump(last) && !last.code.startsWith('continue')),
  );
  const updates = [...lastTurns].filter((each) => setBy(each).some((name) => readBy(loop).includes(name)));
  const isAlwaysTaken = (test: Statement) =>
    isBranch(test) &&
    test.keyword !== 'else' &&
    visits.slice(0, -1).every((each, at) => each !== test || visits[at + 1]?.parent === test);
  const alwaysTaken = [...lastTurns].filter(isAlwaysTaken);
  if (readBy(loop).every((name) => /^true$/i.test(name))) return [...alwaysTaken, ...exits, loop];
  return updates.length > 0 ? [...alwaysTaken, loop, ...updates] : [loop];
}

/** It shows or tests a variable that starts at 0 or 1 and is never changed. */
function usesStuckVariable(statement: Statement, statements: Statement[]): boolean {
  return readBy(statement).some((name) => {
    const [first, ...later] = statements.filter((each) => setBy(each).includes(name));
    return first && later.length === 0 && /= *[01](?:\.0)?;?$/.test(first.code) && name !== name.toUpperCase();
  });
}

/** Where it starts a value that nothing goes on to use, the use is missing after the last work on that value. */
function endOfWastedWork(statement: Statement, statements: Statement[]): Statement | undefined {
  const [name] = statement.keyword === '' ? setBy(statement) : [];
  if (!name || name.includes('.')) return undefined;
  const sets = (each: Statement) => setBy(each).includes(name);
  if (statements.find(sets) !== statement || statements.some((each) => readBy(each).includes(name) && !sets(each)))
    return undefined;
  return findLast(statement.siblings, (each) => withAllInside(each).some(sets));
}

/** Where the program has got to, if the rest of it isn't written yet: the end of the function that did most. */
function endOfWork({ wrongStep }: Coverage): Statement | undefined {
  return bestBy(largestGroup(distinct(wrongStep), functionOf), ({ from }) => from);
}

export function likelyCauses(
  statements: Statement[],
  lead: Lead,
  coverage: Coverage,
  suspicion: Suspicion,
): Statement[] {
  const { record, entry, suspects = [] } = lead;
  const { wrongStep, rightSteps } = coverage;
  const ran = ranked(statements, suspicion).filter((each) => !isDefinition(each));
  const inWrongStep = ran.filter((each) => wrongStep.includes(each));
  const isRare = (each: Statement) => rightSteps.filter((step) => step.has(each)).length < RARE * rightSteps.length;
  const asking = record.entries.filter(isAnswer).flatMap(({ site }) => statementsAt(statements, site));
  const ending = entry ? undefined : record.ending;
  const found: Found = [
    ...statements.filter((each) =>
      [beside(each, -1)].some(
        (above) => above && isJump(above) && each.keyword !== 'case' && wrongStep.includes(above),
      ),
    ),
    ...(ending?.kind === 'crashed' ? behindCrash(ending, statements, coverage) : []),
    ...statements.filter(
      (each) => isEmpty(each) && wrongStep.includes(each.keyword === 'else' ? (beside(each, -1) ?? each) : each),
    ),
    ...(ending && /flooded|spun/.test(ending.kind) ? wayOut(coverage) : []),
    ...inWrongStep.filter((each) => usesStuckVariable(each, statements)),
    ...(lead.isOfEnding ? inWrongStep.filter(decidesAnEnd) : []),
    ...suspects.map((site) => statementsAt(statements, site)[0]),
    // The test of a branch that the wrong step took, and right steps seldom take.
    ...inWrongStep.map((each) => (isRare(each) && each.parent && isBranch(each.parent) ? each.parent : undefined)),
    ending?.kind === 'finished' ? endOfWork(coverage) : undefined,
    ...inWrongStep.filter((each) => !asking.includes(each)).map((each) => endOfWastedWork(each, statements)),
    printerOf(entry?.site, statements),
    ...ran,
  ];
  return found.filter((each) => each !== undefined);
}
