/** The contract between a game's rules and the checker, and the report that comes of it. */
import type { Game } from '../../engine/game';
import { readRules, type RuleValues } from '../../engine/house-rules';
import { distinct } from '../../engine/lists';
import { LIMITS } from '../running/limits';
import { findCause, type Cause } from './cause';
import { judgeEndings, obstacleIn } from './endings';
import { Findings } from './findings';
import { isComplete, type GameRecord, type Program } from '../running/records';
import { overallVerdict, type RuleReport, type StudentReport } from '../report';
import { SHARED_RULES } from '../shared-rules';

export interface Checker<Rules extends RuleValues = RuleValues> {
  /** The game's own rules, by their public names. */
  rules: readonly string[];
  /** Words that mark a file as this assignment, among a project's others. */
  clues: RegExp;
  /** Plays the program and says what it finds of the game's own rules. Gives the games that it played. */
  check(program: Program, rules: Rules, findings: Findings): Promise<GameRecord[]>;
}

export type Judgement = Omit<StudentReport, 'student' | 'game'>;

const ruleNames = ({ rules }: Checker) => [...SHARED_RULES, ...rules];

/** For work that can't be run here. */
export function unjudged(checker: Checker, why: string): Judgement {
  const rules = ruleNames(checker).map((rule): RuleReport => ({ rule, verdict: 'unsure', why }));
  return { games: 0, verdict: 'unsure', notes: [], rules, sources: [] };
}

/** For a game that never came back, and so left no record. */
export function stalled(checker: Checker): Judgement {
  const judgement = unjudged(checker, "This can't be judged until ends is put right.");
  const why = `It worked on one step for ${LIMITS.stalledSeconds} seconds without a word, and had to be stopped. Look for a huge calculation.`;
  const rules = judgement.rules.map((rule): RuleReport =>
    rule.rule === 'ends' ? { ...rule, verdict: 'broken', why, order: 1 } : { ...rule, waitsOn: 'ends' },
  );
  return { ...judgement, verdict: 'broken', rules };
}

const NEVER_PLAYS = 'It never plays the game, as far as the checker can tell, so no rule could be tried.';

/** The report's line so far is where the slip came out. */
function withCause(report: RuleReport, cause?: Cause): RuleReport {
  const [first] = cause?.lines ?? [];
  if (!cause || !first) return report;
  const { file, line } = report;
  const isElsewhere = file !== undefined && line !== undefined && (file !== first.file || line !== first.line);
  return {
    ...report,
    ...first,
    ...(!cause.isSure && { likely: cause.lines }),
    ...(isElsewhere && { shownAt: { file, line } }),
  };
}

export async function judge(checker: Checker, program: Program, rules: RuleValues): Promise<Judgement> {
  const findings = new Findings();
  const records = await checker.check(program, rules, findings);
  const playsTheGame = checker.rules.some((rule) => findings.get(rule));
  judgeEndings(records, program, playsTheGame, findings);

  // A crash is met before anything else is.
  const toMend = findings
    .rulesThatAre('broken')
    .sort((one, other) => Number(other === 'runs') - Number(one === 'runs'));
  const trouble = records.map((record) => obstacleIn(record, program)).find(Boolean);
  const obstacle =
    findings.obstacle ??
    SHARED_RULES.find((rule) => toMend.includes(rule)) ??
    (trouble ? undefined : findings.rulesThatAre('broken', 'unsure')[0]);
  const reports = new Map<string, RuleReport>();
  for (const rule of distinct([...findings.rulesThatAre('broken'), ...ruleNames(checker)])) {
    if (obstacle) findings.waits(rule, obstacle);
    const report = findings.get(rule) ?? { rule, verdict: 'unsure', why: trouble ?? NEVER_PLAYS };
    const order = toMend.indexOf(rule) + 1;
    // A game that never ends, or runs out of stack, is most often the work of the slip that was found before it.
    const isEndless = rule === 'ends' || /Recursion|Overflow/.test(findings.leads.get(rule)?.record.ending.error ?? '');
    const cause = isEndless ? reports.get(findings.obstacle ?? toMend[0] ?? '') : undefined;
    const lines = cause?.likely ?? (cause?.file && cause.line ? [{ file: cause.file, line: cause.line }] : undefined);
    const lead = findings.leads.get(rule);
    reports.set(
      rule,
      order > 0
        ? withCause({ ...report, order }, lines ? { lines, isSure: false } : lead && (await findCause(program, lead)))
        : report,
    );
  }
  const inOrder = ruleNames(checker).flatMap((rule) => reports.get(rule) ?? []);

  const drawings =
    records.find((record) => record.drawings.length > 0)?.drawings.filter(({ shapes }) => shapes.length > 0) ?? [];
  const [start, end] = [drawings[0], drawings.at(-1)];
  return {
    games: records.filter((record) => isComplete(record) || record.entries.length > 0).length,
    verdict: overallVerdict(inOrder),
    notes: findings.notes,
    rules: inOrder,
    sources: program.sources,
    drawings: start && end && { start, end },
  };
}

/** The rules that a game's sheet says are checked, so that the sheet and the report can't differ. */
export function ruleNamesOf({ assignment, houseRules }: Game): string[] {
  return Object.keys(assignment?.checks(readRules(houseRules, {})) ?? {});
}
