import { ruleNamesOf, type Checker } from '../../../check/judging/checker';
import type { Findings } from '../../../check/judging/findings';
import { Player } from '../../../check/reading/player';
import type { GameRecord } from '../../../check/running/records';
import { rap } from '..';
import { BOTH, JUDGES, TOP_SCORE, type Rules } from '../rules';
import { judgeAverages, showsAverage } from './averages';
import { play, playAll, SEED, type Battle, type Setup } from './battles';
import type { Rule } from './confirm';
import { bonusIsDue, clearWin, clearWins, noBonusIsDue, unusualScores } from './matchups';
import { HABITS } from './prompts';
import { judgeDecimals, judgeFullLines, judgeFullNames, judgeQuestions } from './questions';
import { judgeResults, RESULT_RULES, stepFor } from './results';
import { countScores, findRoles, lineOwnersIn, possibleOwners } from './roles';
import { judgeShow } from './show';
import { withThirdJudge } from './third-judge';

const UNFINISHED = "A battle of sensible answers didn't come to an end.";

const areAveragesRight = (battles: Battle[], rules: Rules) =>
  battles.every((battle) => BOTH.every((who) => showsAverage(battle, who, rules)));

/** Finds whose score each question asks for: the way of sharing them out under which the averages come right. */
async function playClearWins(learned: Setup, first: Battle): Promise<{ setup: Setup; clear: Battle[] } | undefined> {
  const { rules, roles } = learned;
  let likeliest;
  for (const scoreOwners of possibleOwners(roles.scores, roles)) {
    const typed = { ...learned, scoreOwners };
    const setup = countScores(roles.scores) < 2 * JUDGES ? await withThirdJudge(typed, first) : typed;
    if (!setup) return undefined;
    const clear = await playAll(setup, clearWins(rules));
    if (areAveragesRight(clear, rules)) return { setup, clear };
    likeliest ??= { setup, clear };
  }
  return likeliest;
}

/** The rules are judged in the order to mend them, which is the order in which the program runs. */
async function judgeBattles(learned: Setup, findings: Findings<Rule>): Promise<void> {
  const { rules } = learned;
  const joined = await play({ ...learned, joinsWords: true }, clearWin(rules, 0));
  if (!joined.isWhole) return findings.unsure('questions', UNFINISHED, { record: joined.record });
  const takesLines = await judgeFullLines({ setup: learned, findings }, joined);
  const found = await playClearWins({ ...learned, joinsWords: !takesLines }, joined);
  if (!found) {
    const why = 'It asks for two scores each, and no draw for a third changes any number that it shows.';
    return findings.unsure('average', why, { record: joined.record });
  }
  const { setup, clear } = found;
  if (clear.length < clearWins(rules).length) return findings.unsure('questions', UNFINISHED);

  const judging = { setup, findings };
  const step = stepFor(clear);
  const rhyming = await playAll(
    setup,
    BOTH.map((who) => clearWin(rules, who, { rhymes: true })),
  );
  const unusual = await playAll(setup, unusualScores(rules));
  const due = rules.ageBonus > 0 ? await playAll(setup, bonusIsDue(rules, step)) : [];
  const notDue = await playAll(setup, noBonusIsDue(rules, step));

  await judgeDecimals(judging, areAveragesRight(clear, rules));
  await judgeFullNames(judging, joined);
  if (!unusual.some(({ contestants }) => contestants.some(({ scores }) => scores.includes(TOP_SCORE))))
    findings.unsure('questions', `No battle with a score of ${TOP_SCORE} came to an end.`);
  findings.followed(
    'questions',
    'It asked for both names, ages and lines and the scores, and read each answer, decimals too.',
  );
  await judgeShow(judging, [...clear, ...rhyming, ...due, ...notDue]);
  // A wrong average can pick the wrong winner all by itself.
  if (await judgeAverages(judging, [...clear, ...unusual], rhyming))
    await judgeResults(judging, { clear, due, notDue });
  else for (const rule of RESULT_RULES) findings.waits(rule, 'average');
}

export const rapChecker: Checker<Rules> = {
  rules: ruleNamesOf(rap),
  clues: /\brap|_rap|scona|contestant|judge|battle|average|bonus/,

  async check(program, rules, findings) {
    const player = new Player(program, HABITS);
    const first = await player.play(SEED);
    const records: GameRecord[] = [first];
    const roles = findRoles(first);
    const playsTheGame = roles.names.length > 0 && roles.ages.length + roles.scores.length > 0;
    if (playsTheGame && (await judgeQuestions(first, roles, program, findings))) {
      const [scoreOwners = []] = possibleOwners(roles.scores, roles);
      await judgeBattles({ player, rules, roles, lineOwners: lineOwnersIn(roles), scoreOwners, records }, findings);
    }
    return records;
  },
};
