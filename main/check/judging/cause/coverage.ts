/** Which statements ran in the wrong step, and how often each runs in steps that go right. */
import type { Entry, GameRecord, Program, Site } from '../../running/records';
import { javaCopy } from './java-copy';
import type { Lead } from './lead';
import type { Statement } from './outline';
import { playUpTo, withCopy } from './trials';

const MOST_RIGHT_GAMES = 6;
const LONGEST_RIGHT_GAME = 200;

export interface Coverage {
  /** In the order in which they ran. */
  wrongStep: Statement[];
  earlier: Set<Statement>;
  rightSteps: Set<Statement>[];
}

/** A statement, with the number of entries that the game had when it ran. */
type Visit = [Statement, number];

/** The statements on each of a site's lines, innermost first. */
export function statementsAt(statements: Statement[], site: Site = ''): Statement[] {
  return site.split('|').flatMap((place) => {
    const [, name, number] = /^(.+):(\d+)$/.exec(place.replaceAll('\\', '/')) ?? [];
    return statements.filter(
      ({ file, line, lastLine }) => file.name === name && line <= Number(number) && Number(number) <= lastLine,
    );
  });
}

async function trace(program: Program, statements: Statement[], record: GameRecord, to: number): Promise<Visit[]> {
  const visits: Visit[] = [];
  const known = new Map<Site, Statement[]>();
  await playUpTo(program, record, to, {
    follows: 'lines',
    watch(happening, soFar) {
      if (happening[0] !== 'line') return;
      const here = known.get(happening[1]) ?? statementsAt(statements, happening[1]);
      known.set(happening[1], here);
      // An `else` is never told of, since it does nothing itself.
      for (const each of here)
        for (const one of each.parent?.keyword === 'else' ? [each.parent, each] : [each])
          visits.push([one, soFar.length]);
    },
  });
  return visits;
}

/** A right game is cut into steps like the wrong one: from the line that it began at, to the same line again. */
function stepsOf(visits: Visit[], { entries }: GameRecord, wrongStep: Entry[]): Set<Statement>[] {
  const kindOf = (entry?: Entry) => `${entry?.kind} ${entry?.site.split('|')[0]}`;
  const isLikeFirst = (entry: Entry) => kindOf(entry) === kindOf(wrongStep[0]);
  const inAStep = wrongStep.filter(isLikeFirst).length;
  const starts = entries
    .flatMap((entry, at) => (isLikeFirst(entry) ? at : []))
    .filter((_, turn) => turn % inAStep === 0);
  return (starts.length > 0 ? starts : [0])
    .map((from, turn) => visits.filter(([, at]) => at >= from && at <= (starts[turn + 1] ?? Infinity)))
    .filter((step) => step.length > 0)
    .map((step) => new Set(step.map(([statement]) => statement)));
}

export async function coverageOf(
  program: Program,
  statements: Statement[],
  { record, during, right }: Lead,
): Promise<Coverage> {
  const traced = withCopy(program, program.language === 'java' ? javaCopy(statements, []) : { files: [] });
  const visits = await trace(traced, statements, record, during.to);
  const earlier = visits.filter(([, at]) => at < during.from);
  const step = record.entries.slice(during.from, during.to);
  const rightSteps = stepsOf(earlier, record, step);
  for (const game of right.filter((other) => other !== record).slice(0, MOST_RIGHT_GAMES))
    rightSteps.push(...stepsOf(await trace(traced, statements, game, LONGEST_RIGHT_GAME), game, step));
  return {
    wrongStep: visits.filter(([, at]) => at >= during.from && at <= during.to).map(([statement]) => statement),
    earlier: new Set(earlier.map(([statement]) => statement)),
    rightSteps,
  };
}
