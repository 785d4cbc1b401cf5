/** The rule that each average is right, to the decimals shown. */
import { isDraw, type GameRecord, type Text } from '../../../check/running/records';
import type { Findings } from '../../../check/judging/findings';
import { bestBy, distinct, itemAt, sum } from '../../../engine/lists';
import { rounded } from '../../../engine/figures';
import { BOTH, JUDGES, TOP_SCORE, type Pair, type Rules, type Who } from '../rules';
import { printedAfter, scriptOf, type Battle } from './battles';
import { NAMES } from './contestants';
import { namedIn } from './hints';

const MOST_DECIMALS = 3;
const NARROWEST_JUDGE = 20;

const SLIPS: [string, (scores: number[]) => number][] = [
  [
    'plays as if the division dropped its fraction, as dividing whole numbers does',
    (scores) => Math.floor(sum(scores) / JUDGES),
  ],
  [
    'plays as if only the last score were divided by 3',
    (scores) => sum(scores.slice(0, -1)) + itemAt(scores, -1) / JUDGES,
  ],
  ['plays as if there were 2 judges', (scores) => sum(scores) / 2],
  ['plays as if the third score were left out', (scores) => sum(scores.slice(0, -1)) / JUDGES],
];

/** A comma may be a decimal point or may part a list, so it is read both ways. */
export function numbersIn(text: string): number[] {
  return [...(text.match(/\d+(\.\d+)?/g) ?? []), ...(text.match(/\d+,\d+/g) ?? [])].map((digits) =>
    Number(digits.replace(',', '.')),
  );
}

/** Rounded, or with decimals that are cut short. A whole number that was cut short is the integer division slip. */
function standsFor(shown: number, value: number): boolean {
  const decimals = Math.min(String(shown).split('.')[1]?.length ?? 0, MOST_DECIMALS);
  return Math.abs(shown - value) < (decimals === 0 ? 0.5001 : 10 ** -decimals);
}

const scoreLines = (battle: Battle) =>
  printedAfter(
    battle,
    battle.contestants.flatMap(({ scores }) => scores.map(String)),
  );

export function linesShowing(battle: Battle, value: number): Text[] {
  return scoreLines(battle).filter(({ text }) => numbersIn(text).some((shown) => standsFor(shown, value)));
}

export const meanOf = ({ contestants }: Battle, who: Who) => sum(contestants[who].scores) / JUDGES;

/** It may be shown only after a bonus has joined it, and a wrongly given bonus is another rule's business. */
export function showsAverage(battle: Battle, who: Who, rules: Rules, extras = [0]): boolean {
  return extras.some((extra) =>
    [0, rules.ageBonus].some((bonus) => linesShowing(battle, meanOf(battle, who) + extra + bonus).length > 0),
  );
}

/** The draws that could be a judge's score, each as a share of its range. */
export function wideDraws({ entries }: GameRecord): { scores: number[]; share: number }[] {
  return entries.filter(isDraw).flatMap(({ source, value }) => {
    if (source === 'fraction') {
      const scaled = value * TOP_SCORE;
      return {
        scores: [
          Math.floor(scaled) + 1,
          Math.floor(scaled),
          Math.floor(scaled + value),
          Math.round(scaled),
          scaled + 1,
          scaled,
        ],
        share: value,
      };
    }
    const [least = 0, most = 0] = source.split(' ').slice(1).map(Number);
    return most - least >= NARROWEST_JUDGE
      ? { scores: least === 0 ? [value + 1, value] : [value], share: value / TOP_SCORE }
      : [];
  });
}

/** The third score that explains the most averages. One that was also printed comes first, then one that was only drawn. */
export function findDrawnScore(battles: Battle[], who: Who): number | undefined {
  const printed = battles.map((battle) => scoreLines(battle).flatMap(({ text }) => numbersIn(text)));
  const isAlwaysPrinted = (score: number) =>
    printed.every((numbers) =>
      numbers.some((shown) => standsFor(shown, score) && Number.isInteger(shown) === Number.isInteger(score)),
    );
  const draws = battles.slice(0, 1).flatMap(({ record }) => wideDraws(record));
  const drawn = [draws[who], ...draws].flatMap((draw) => {
    const announced = draw?.scores.filter(isAlwaysPrinted) ?? [];
    return announced.length > 0 ? announced : (draw?.scores ?? []);
  });
  const others = distinct(printed[0] ?? []).filter(
    (score) => score > JUDGES && score < TOP_SCORE && isAlwaysPrinted(score),
  );
  const fit = (score: number) =>
    battles.filter(
      (battle) => linesShowing(battle, (sum(battle.contestants[who].scores.slice(0, -1)) + score) / JUDGES).length > 0,
    ).length;
  return draws.length === 0
    ? undefined
    : bestBy([...drawn, ...others], (score) => Math.floor(fit(score) / battles.length));
}

function describeMiss(battle: Battle, who: Who): string {
  const { name, scores } = battle.contestants[who];
  return `${name}'s scores of ${scores.map(rounded).join(', ')} average ${rounded(meanOf(battle, who))}`;
}

/** The line with a number in it that was worked out, and is nearest to the right one. */
function nearestNumber(battle: Battle, who: Who): { line: Text; shown: number } | undefined {
  const typed = [0, 1, 2, JUDGES, TOP_SCORE, ...battle.contestants.flatMap(({ age, scores }) => [age, ...scores])];
  const found = scoreLines(battle).flatMap((line) =>
    numbersIn(line.text)
      .filter((shown) => !typed.includes(shown))
      .map((shown) => ({ line, shown })),
  );
  const isTheirs = ({ text }: Text) => namedIn(text, NAMES).includes(who);
  return bestBy(found, ({ line, shown }) => 1000 * Number(isTheirs(line)) - Math.abs(shown - meanOf(battle, who)));
}

/** `plain` have no bonus of any kind. In `rhyming`, each contestant in turn has lines that rhyme. */
export function judgeAverages(
  plain: Battle[],
  rhyming: Pair<Battle>,
  rules: Rules,
  isSure: boolean,
  findings: Findings<'average'>,
): boolean {
  const accuse: Findings<'average'>['broken'] = (...finding) =>
    isSure ? findings.broken(...finding) : findings.unsure(...finding);
  const cases = plain.flatMap((battle) => BOTH.map((who) => ({ battle, who })));
  const misses = cases.filter(({ battle, who }) => !showsAverage(battle, who, rules));
  const [miss] = misses;
  if (miss) {
    const { battle, who } = miss;
    const [slip, formula] =
      SLIPS.find(([, wrong]) =>
        misses.every((one) => linesShowing(one.battle, wrong(one.battle.contestants[one.who].scores)).length > 0),
      ) ?? [];
    const value = formula?.(battle.contestants[who].scores);
    const found =
      value === undefined ? nearestNumber(battle, who) : { line: linesShowing(battle, value).at(-1), shown: value };
    const shown = found ? `the program showed ${rounded(found.shown)}` : "the program didn't show it";
    const why = `${describeMiss(battle, who)}, but ${shown}. This sort of thing happened to ${misses.length} of ${cases.length} averages.`;
    accuse('average', why, { record: battle.record, entry: found?.line, slip, script: scriptOf(battle) });
    return false;
  }

  const underRival = ({ battle, who }: (typeof cases)[number]) => {
    const lines = linesShowing(battle, meanOf(battle, who));
    return lines.find(
      ({ text }) =>
        namedIn(text, NAMES).join() === String(1 - who) &&
        !linesShowing(battle, meanOf(battle, who === 0 ? 1 : 0)).some((line) => line.text === text) &&
        lines.every((line) => !namedIn(line.text, NAMES).includes(who)),
    );
  };
  for (const side of BOTH) {
    const own = cases.filter(({ who }) => who === side);
    const [first] = own;
    if (!first || !own.every(underRival)) continue;
    const why = `${describeMiss(first.battle, side)}, but the program showed that under the other name, in all ${own.length} battles.`;
    accuse('average', why, { record: first.battle.record, entry: underRival(first), script: scriptOf(first.battle) });
  }

  const rhymeExtras = [0, rules.rhymeBonus / JUDGES, rules.rhymeBonus];
  for (const rhymer of BOTH) {
    const battle = rhyming[rhymer];
    const who = BOTH.find(
      (one) => battle.isWhole && !showsAverage(battle, one, rules, one === rhymer ? rhymeExtras : [0]),
    );
    if (who === undefined) continue;
    const why = `When only ${NAMES[rhymer]}'s lines rhyme, ${describeMiss(battle, who)}, and no fair use of the rhyme bonus gives what the program showed.`;
    const evidence = { record: battle.record, entry: nearestNumber(battle, who)?.line };
    if (who === rhymer) findings.unsure('average', why, evidence);
    else accuse('average', why, evidence);
  }
  findings.followedIn(
    cases.length,
    'average',
    `All ${cases.length} averages were right, to the decimals shown.`,
    'An average',
  );
  return true;
}
