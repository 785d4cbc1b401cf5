/** The rules about the result: the age bonus, and who is named the winner. */
import type { Findings } from '../../../check/judging/findings';
import type { Text } from '../../../check/running/records';
import { groupBy } from '../../../engine/lists';
import { rounded } from '../../../engine/figures';
import { BOTH, type Rules, type Who } from '../rules';
import { Announcement, isPlain, namesFirst, namesOnly, rivalOf, winnersInWords, type Announced } from './announcement';
import { linesShowing, meanOf, numbersIn } from './averages';
import { scriptOf, type Battle } from './battles';
import { NAMES } from './contestants';
import { SAYS } from './hints';

type ResultRule = 'winner' | 'age-bonus';

export interface Tournament {
  /** Between two adults of one age: won by a long way, and the rest. */
  clear: Battle[];
  close: Battle[];
  /** At and around the adult age, with margins on either side of the bonus. */
  aged: Battle[];
  /** With very high and very low scores. */
  extreme: Battle[];
}

const evidence = (battle: Battle, entry?: Text) => ({ record: battle.record, entry, script: scriptOf(battle) });

function describe({ contestants, verdict }: Battle, said?: Announced): string {
  const sides = BOTH.map((who) => {
    const { average, ageBonus } = verdict.tallies[who];
    return `${NAMES[who]}, ${contestants[who].age}, averages ${rounded(average)}${ageBonus ? ` and gets ${ageBonus} more` : ''}`;
  });
  const announced = said ? (said.who === 'tie' ? 'called it a tie' : `named ${NAMES[said.who]}`) : 'named no winner';
  return `${sides.join('; ')}. So ${NAMES[verdict.winner ?? 0]} wins, but the program ${announced}.`;
}

/** Whether the lines that follow the scores really name the winner, and not the loser or nobody. */
function judgeClearWins(
  clear: Battle[],
  announcement: Announcement,
  accuse: Findings<ResultRule>['broken'],
  findings: Findings<ResultRule>,
): boolean {
  const problems = clear.flatMap((battle) => {
    const winner = battle.verdict.winner ?? 0;
    const telling = announcement.tellingLines(battle).map(({ line }) => line);
    const inWords = winnersInWords(battle);
    const said = inWords.filter(({ line }) => telling.includes(line)).at(-1) ?? inWords.at(-1);
    const praise =
      telling.some((line) => namesOnly(line, winner) && !SAYS.loss.test(line.text)) ||
      inWords.some(({ who, line }) => who === winner && telling.includes(line));
    if (telling.length === 0)
      return { battle, said: inWords.find(({ who }) => who !== winner), isSure: said?.who !== winner };
    if (said && said.who !== winner && (telling.includes(said.line) || !praise))
      return { battle, said, isSure: !praise && isPlain(said) };

    const first = telling.find((line) => BOTH.some((who) => namesFirst(line, who)));
    const isNamed =
      said?.who === winner ||
      (first && namesFirst(first, winner) !== SAYS.loss.test(first.text)) ||
      (first && namesOnly(first, winner));
    return isNamed ? [] : { battle, said: first && { who: rivalOf(winner), line: first }, isSure: false };
  });
  // A loser who is named as well shows as one side having no line of its own.
  const doubled = clear.find((battle) => new Set(winnersInWords(battle).map(({ who }) => who)).size === 2);
  const problem = problems.find(({ isSure }) => isSure) ?? problems[0];
  if (!problem) return true;
  if (doubled && !problem.isSure && announcement.tellingLines(problem.battle).length === 0) {
    const said = winnersInWords(doubled).find(({ who }) => who !== doubled.verdict.winner);
    accuse('winner', describe(doubled, said), evidence(doubled, said?.line));
  }
  const { battle, said, isSure } = problem;
  const slip = problems.length === clear.length && said ? 'plays as if the lower score won' : undefined;
  if (isSure)
    accuse(
      'winner',
      `${describe(battle, said)} This sort of thing happened in ${problems.length} of ${clear.length} one-sided battles.`,
      { ...evidence(battle, said?.line), slip },
    );
  findings.unsure(
    'winner',
    "It isn't clear from the words whom the program names as the winner. Read this ending yourself.",
    evidence(battle, said?.line),
  );
  return false;
}

const winnerWith = (battle: Battle, bonuses: number[]) =>
  meanOf(battle, 0) + (bonuses[0] ?? 0) > meanOf(battle, 1) + (bonuses[1] ?? 0) ? 0 : 1;

/** Whether every one of these battles prints this contestant's average with the bonus on it. */
function printsBonus(battles: Battle[], who: Who, rules: Rules): boolean {
  return (
    rules.ageBonus > 0 &&
    battles.every((battle) => linesShowing(battle, meanOf(battle, who) + rules.ageBonus).length > 0)
  );
}

function judgeGivenBonuses(groups: Battle[][], rules: Rules, findings: Findings<ResultRule>): void {
  for (const battles of groups) {
    const [battle] = battles;
    const who = BOTH.find((one) => battle?.verdict.tallies[one].ageBonus === 0 && printsBonus(battles, one, rules));
    if (!battle || who === undefined) continue;
    const [age, rivals] = [battle.contestants[who].age, battle.contestants[rivalOf(who)].age];
    const why = `At ${age} against ${rivals}, ${NAMES[who]} gets no bonus, but the program added ${rules.ageBonus}. It is only for one under ${rules.adultAge} against one who isn't.`;
    findings.broken('age-bonus', why, evidence(battle, linesShowing(battle, meanOf(battle, who) + rules.ageBonus)[0]));
  }
}

/** A bonus for both changes no result, and may show only in its announcement. */
function judgeAnnouncedBonuses(aged: Battle[], rules: Rules, findings: Findings<ResultRule>): void {
  const awards = ({ finale }: Battle, who: Who) =>
    finale.filter(
      (line) =>
        namesOnly(line, who) &&
        numbersIn(line.text).includes(rules.ageBonus) &&
        SAYS.bonus.test(line.text) &&
        !SAYS.loss.test(line.text) &&
        !/\bno\b/i.test(line.text),
    );
  const isDue = ({ verdict }: Battle) => verdict.tallies.some(({ ageBonus }) => ageBonus > 0);
  const battle = aged.find((one) => !isDue(one) && BOTH.every((who) => awards(one, who).length > 0));
  if (!battle || aged.filter((one) => !isDue(one)).every((one) => awards(one, 0).length > 0)) return;
  const ages = battle.contestants.map(({ age }) => age).join(' and ');
  findings.broken(
    'age-bonus',
    `At ${ages}, nobody gets a bonus, but the program gave it to both.`,
    evidence(battle, awards(battle, 0)[0]),
  );
}

export function judgeResults(
  { clear, close, aged, extreme }: Tournament,
  rules: Rules,
  areAveragesRight: boolean,
  findings: Findings<ResultRule>,
): void {
  // A wrong average can pick the wrong winner all by itself.
  const accuse: Findings<ResultRule>['broken'] = (rule, why, found) =>
    areAveragesRight
      ? findings.broken(rule, why, found)
      : findings.unsure(rule, "This can't be judged until average is put right.");
  const announcement = new Announcement(clear, close);
  const plain = [...clear, ...close];
  const groups = [plain, ...groupBy(aged, ({ contestants }) => contestants.map(({ age }) => age).join()).values()];
  if (areAveragesRight) judgeGivenBonuses(groups, rules, findings);
  judgeAnnouncedBonuses(aged, rules, findings);
  if (!judgeClearWins(clear, announcement, accuse, findings)) return;

  const said = new Map([...groups.flat(), ...extreme].map((battle) => [battle, announcement.read(battle)]));
  const isWrong = (battle: Battle) => said.get(battle) !== undefined && said.get(battle)?.who !== battle.verdict.winner;
  const playsAsIf = (battles: Battle[], bonuses: number[]) =>
    battles.every((battle) =>
      [undefined, winnerWith(battle, bonuses)].includes(said.get(battle)?.who as Who | undefined),
    );
  const report = (rule: ResultRule, battles: Battle[], slip?: string) => {
    const battle = battles.find(isWrong);
    const often = `This sort of thing happened in ${[...said.keys()].filter(isWrong).length} of ${said.size} battles.`;
    if (battle)
      accuse(rule, `${describe(battle, said.get(battle))} ${often}`, {
        ...evidence(battle, said.get(battle)?.line),
        slip,
      });
  };

  const favoured = (battles: Battle[]) =>
    BOTH.find((who) => playsAsIf(battles, who === 0 ? [rules.ageBonus, 0] : [0, rules.ageBonus]));
  if (plain.some(isWrong) && favoured(plain) === undefined) return report('winner', plain);
  for (const battles of groups.filter((some) => some.some(isWrong))) {
    const due = BOTH.find((who) => battles[0]?.verdict.tallies[who].ageBonus);
    const [gets, ages] = [favoured(battles), battles[0]?.contestants.map(({ age }) => age).join(' against ') ?? ''];
    const isIgnored = playsAsIf(battles, [0, 0]);
    if (due !== undefined && printsBonus(battles, due, rules))
      report('winner', battles, isIgnored ? 'compares the scores from before the bonus' : undefined);
    else if (gets !== undefined) report('age-bonus', battles, `plays as if ${NAMES[gets]} got the bonus at ${ages}`);
    else report('age-bonus', battles, isIgnored ? `plays as if nobody got the bonus at ${ages}` : undefined);
  }

  if (!groups.flat().some(isWrong)) report('winner', extreme);

  const [first] = clear;
  const tie = first?.finale.find(({ text }) => SAYS.tie.test(text) && !/\b(no|not|if)\b/i.test(text));
  if (first && tie)
    findings.unsure('winner', 'A one-sided battle seems to be called a tie as well as a win.', evidence(first, tie));

  const unread = (battles: Battle[]) => battles.find((battle) => !said.get(battle));
  for (const [rule, battle] of [
    ['winner', unread(plain)],
    ['age-bonus', unread(aged)],
  ] as const) {
    if (battle)
      findings.unsure(rule, "It isn't clear whom the program names as the winner of this battle.", evidence(battle));
  }
  findings.followed(
    'winner',
    `The higher final score was named the winner in ${[...said].filter(([battle, named]) => named && !isWrong(battle)).length} battles.`,
  );
  const due = aged.filter(({ verdict }) => verdict.tallies.some(({ ageBonus }) => ageBonus > 0)).length;
  const why = `${rules.ageBonus} points went to the younger in all ${due} battles that called for it, and in none of the ${groups.flat().length - due} others.`;
  findings.followedIn(rules.ageBonus === 0 ? aged.length : due, 'age-bonus', why, 'A contestant under age');
}
