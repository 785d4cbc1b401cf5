import { ruleNamesOf, type Checker } from '../../../check/judging/checker';
import type { Findings } from '../../../check/judging/findings';
import type { GameRecord, Program } from '../../../check/running/records';
import { bestBy, itemAt, range } from '../../../engine/lists';
import { rap } from '..';
import { BOTH, JUDGES, type Rules } from '../rules';
import { judgeAverages, linesShowing, meanOf, numbersIn, showsAverage, wideDraws } from './averages';
import type { Battle } from './battles';
import { interview, type Interview } from './interview';
import { Promoter } from './promoter';
import { judgeDecimals, judgeFullLines, judgeFullNames, judgeQuestions } from './questions';
import { countScores, findRoles, inBlocks, inTurns, possibleOwners } from './roles';
import { judgeShow } from './show';
import { judgeResults } from './winner';

const SEEDS_TO_CHOOSE_FROM = 16;

/** A drawn third score has to be middling, so that the two typed ones can reach any margin. */
async function interviewWithFairLuck(program: Program): Promise<Interview> {
  const first = await interview(program, 1);
  if (first.record.ending.kind !== 'finished' || wideDraws(first.record).length === 0) return first;
  const records: GameRecord[] = [];
  for (const seed of range(1, SEEDS_TO_CHOOSE_FROM)) {
    const answers = first.slots.map(({ answer }) => ({ text: answer }));
    records.push(await program.play(seed, () => answers.shift()));
  }
  const fairest = bestBy(
    records,
    (record) => -Math.max(...wideDraws(record).map(({ share }) => Math.abs(share - 0.6)), 0),
  );
  return interview(program, fairest?.seed ?? 1);
}

function showsDecimals(battles: Battle[]): boolean {
  const isNear = (battle: Battle) => (shown: number) =>
    !Number.isInteger(shown) && Math.abs(shown - meanOf(battle, 0)) < 1;
  return battles.some((battle) =>
    linesShowing(battle, meanOf(battle, 0)).some(({ text }) => numbersIn(text).some(isNear(battle))),
  );
}

async function checkBattles(
  found: Interview,
  program: Program,
  rules: Rules,
  findings: Findings,
): Promise<GameRecord[]> {
  const roles = findRoles(found);
  if (!judgeQuestions(found, roles, program, findings)) return [];

  // Lines asked for in turns are rare, and look like a mix-up unless the prompts say so.
  const [owners = [], ...otherOwners] = possibleOwners(roles.lines, roles);
  const lineOwners =
    otherOwners.length === 0 || owners.join() === inTurns(owners.length).join() ? owners : inBlocks(owners.length);
  const tries = [];
  for (const scoreOwners of possibleOwners(roles.scores, roles)) {
    const promoter = new Promoter(
      program,
      { slots: found.slots, roles, lineOwners, scoreOwners, seed: found.record.seed },
      rules,
    );
    promoter.takesFullLines = judgeFullLines(await promoter.fullLineBattle(), roles, findings);
    const plain = (await promoter.plainBattles()).filter(({ isWhole }) => isWhole);
    const right = plain.flatMap((battle) => BOTH.filter((who) => showsAverage(battle, who, rules))).length;
    tries.push({ promoter, plain, right });
  }
  const { promoter, plain } = tries.find((one) => one.right === 2 * one.plain.length) ?? itemAt(tries, 0);
  if (plain.length === 0) return promoter.records;

  const rhyming = await promoter.rhymingBattles();
  judgeShow([...(await promoter.showBattles()), ...rhyming], findings);
  const unusual = await promoter.unusualBattles();
  const [top] = unusual;
  if (top && !top.isWhole && top.record.ending.kind !== 'crashed') {
    findings.unsure('questions', "A score of 100 wasn't accepted.", { record: top.record });
  }

  const isDrawn = countScores(roles.scores) < 2 * JUDGES;
  const isSure = !isDrawn || wideDraws(found.record).length === 2;
  const areAveragesRight = judgeAverages(
    [...plain, ...unusual.filter(({ isWhole }) => isWhole)],
    rhyming,
    rules,
    isSure,
    findings,
  );
  judgeDecimals(await promoter.decimalBattle(), rules, areAveragesRight, findings);
  judgeFullNames(await promoter.fullNameBattle(), roles, findings);
  findings.followed(
    'questions',
    'It asked for both names, ages and lines and the scores, and read each answer, decimals too.',
  );

  const areScoresWhole = plain.every(({ contestants }) =>
    contestants.every(({ scores }) => scores.every(Number.isInteger)),
  );
  const tournament = await promoter.tournament(areAveragesRight && areScoresWhole && showsDecimals(plain) ? 1 : JUDGES);
  if (tournament.clear.length > 0) judgeResults(tournament, rules, areAveragesRight, findings);
  return promoter.records;
}

export const rapChecker: Checker<Rules> = {
  rules: ruleNamesOf(rap),
  clues: /\brap|_rap|scona|contestant|judge|battle|average|bonus/,

  async check(program, rules, findings) {
    const found = await interviewWithFairLuck(program);
    return [found.record, ...(await checkBattles(found, program, rules, findings))];
  },
};
