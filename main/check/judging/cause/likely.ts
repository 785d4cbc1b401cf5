/** The lines to name when no edit mends a slip. Mostly, then, something is missing. */
import { statementsAt, type Coverage } from './coverage';
import type { Lead } from './lead';
import { ancestorsOf, beside, isDefinition, isLoop, withAllInside, type Statement } from './outline';
import { ranked, type Suspicion } from './suspicion';
import { isJump, readBy, setBy } from './variables';

const isBranch = ({ keyword }: Statement) => /^(?:if|elif|else)$/.test(keyword);

/** A branch with nothing in it. */
const isEmpty = (statement: Statement) => isBranch(statement) && statement.body.every(({ code }) => code === 'pass');

/** The test that should end a loop that went round for ever, which is inside it if it is a `while True`. */
function wayOut({ wrongStep }: Coverage): Statement[] {
  const lastTurns = new Set(wrongStep.slice(wrongStep.length / 2));
  const loops = [...lastTurns].filter(({ keyword }) => keyword === 'while' || keyword === 'until');
  const loop = loops.find((one) => !ancestorsOf(one).some((outer) => lastTurns.has(outer) && isLoop(outer)));
  if (!loop) return [];
  const exits = withAllInside(loop).filter((each) => isBranch(each) && each.body.some(isJump));
  return readBy(loop).some((name) => !/^true$/i.test(name)) ? [loop] : [...exits, loop];
}

/** Those that show or test a variable which is given a first value, and never another. */
function usersOfStuckVariables(statements: Statement[], among: Statement[]): Statement[] {
  const isStuck = (name: string) => {
    const [first, ...later] = statements.filter((each) => setBy(each).includes(name));
    return first && later.length === 0 && /= *[01](?:\.0)?;?$/.test(first.code) && name !== name.toUpperCase();
  };
  return among.filter((statement) => readBy(statement).some(isStuck));
}

export function likelyCauses(
  statements: Statement[],
  lead: Lead,
  coverage: Coverage,
  suspicion: Suspicion,
): Statement[] {
  const { ending } = lead.record;
  const ran = ranked(statements, suspicion).filter((each) => !isDefinition(each));
  const inWrongStep = ran.filter((each) => coverage.wrongStep.includes(each));
  const { rightSteps } = coverage;
  const isRare = (each: Statement) => rightSteps.length > 0 && !rightSteps.some((step) => step.has(each));
  const shownAt = statementsAt(statements, lead.entry?.site);
  return [
    ...(ending.kind === 'crashed' && !lead.entry ? statementsAt(statements, ending.site).slice(0, 1) : []),
    ...statements.filter(
      (each) =>
        isEmpty(each) && coverage.wrongStep.includes(each.keyword === 'else' ? (beside(each, -1) ?? each) : each),
    ),
    ...(/flooded|spun/.test(ending.kind) && !lead.entry ? wayOut(coverage) : []),
    ...usersOfStuckVariables(statements, inWrongStep),
    ...(lead.suspects ?? []).flatMap((site) => statementsAt(statements, site).slice(0, 1)),
    // The test of a branch that only the wrong step took.
    ...inWrongStep.flatMap((each) => (isRare(each) && each.parent && isBranch(each.parent) ? [each.parent] : [])),
    ...shownAt.slice(0, 1),
    ...ran,
  ];
}
