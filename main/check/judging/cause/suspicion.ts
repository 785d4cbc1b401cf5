/** How likely each statement is to be at fault, before any edit is tried. */
import { statementsAt, type Coverage } from './coverage';
import type { Lead } from './lead';
import { ancestorsOf, beside, branchesOf, isDefinition, isLoop, withAllInside, type Statement } from './outline';
import { isJump, readBy, setBy, withoutOwner } from './variables';

/** How much is left of suspicion for each step away from the place where the slip came out. */
const FADING = 0.85;
const UNRELATED = 0.15;
const RAN_EARLIER = 0.25;
/** Ochiai's measure is taken as if there were this many right steps, so that a judge who gives more doesn't tilt it. */
const RIGHT_STEPS = 4;

export type Suspicion = (statement: Statement) => number;

const nameOf = ({ code }: Statement) => /([\p{L}\d_]+)\s*\(/u.exec(code)?.[1];
export const calls = (caller: Statement, called: Statement) =>
  !isDefinition(caller) && caller.code.includes(`${nameOf(called)}(`);

/** Those that decide whether it runs, and with what values. */
function influencesOn(statement: Statement, statements: Statement[]): Statement[] {
  const names = readBy(statement).map(withoutOwner);
  const owners = readBy(statement).map((name) => name.replace(/\..*/, ''));
  const sets = (other: Statement) =>
    setBy(other).some((name) => names.includes(withoutOwner(name)) || owners.includes(name));
  const called = statements.filter((other) => other.keyword === 'def' && calls(statement, other));
  return [
    ...statements.filter(sets),
    ...(statement.parent ? branchesOf(statement.parent) : []),
    ...statement.siblings.filter((other) => isLoop(other) && other === beside(statement, -1)),
    ...[...called, ...(isLoop(statement) ? [statement] : [])].flatMap(withAllInside).filter(isJump),
    ...(statement.keyword === 'def' ? statements.filter((other) => calls(other, statement)) : []),
  ];
}

function nearnessTo(start: Statement[], statements: Statement[]): Map<Statement, number> {
  const nearness = new Map(start.map((statement) => [statement, 1]));
  // A map's loop also visits what is added on the way, so this goes outwards a step at a time.
  for (const [statement, near] of nearness)
    for (const other of influencesOn(statement, statements))
      if (!nearness.has(other)) nearness.set(other, near * FADING);
  return nearness;
}

export function suspicionOf(
  statements: Statement[],
  { record, entry, suspects = [] }: Lead,
  coverage: Coverage,
): Suspicion {
  const wrongStep = new Set(coverage.wrongStep);
  const sites = [entry?.site ?? record.ending.site ?? record.entries.at(-1)?.site, ...suspects];
  const nearness = nearnessTo(
    sites.flatMap((site) => statementsAt(statements, site)),
    statements,
  );
  return (statement) => {
    const isField = !ancestorsOf(statement).some(({ keyword }) => keyword !== 'class');
    const near = Math.max(nearness.get(statement) ?? 0, UNRELATED);
    if (!wrongStep.has(statement)) return coverage.earlier.has(statement) || isField ? RAN_EARLIER * near : 0;
    const share = coverage.rightSteps.filter((step) => step.has(statement)).length / (coverage.rightSteps.length || 1);
    return near / Math.sqrt(1 + RIGHT_STEPS * share);
  };
}

/** The highest first, and none that scores nothing. */
export function ranked<Item>(items: Item[], scoreOf: (item: Item) => number): Item[] {
  const scored = items.map((item) => ({ item, score: scoreOf(item) })).filter(({ score }) => score > 0);
  return scored.sort((one, other) => other.score - one.score).map(({ item }) => item);
}
