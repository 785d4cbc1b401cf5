/** The rule that the age bonus comes with a line to explain it. */
import { parseLine } from '../../../check/reading/numbers';
import type { Text } from '../../../check/running/records';
import { BOTH, type Rules } from '../rules';
import { playAll, printedAfter, type Battle } from './battles';
import { dueTo } from './bonus';
import { holdTo, type Fault, type Judging } from './confirm';
import { NAMES } from './contestants';
import { clearWin } from './matchups';
import { SAYS } from './words';

const wordsOf = ({ text }: Text) => parseLine(text).shape.replace(/ ?#/g, '');

/** `adults` is the same battle but for one age, so whatever else differs comes of the bonus. */
function unexplained(battle: Battle, adults: Battle, { ageBonus }: Rules): Fault | undefined {
  const [lines, usual] = [printedAfter(battle.record), printedAfter(adults.record)];
  const hasAmount = ({ text }: Text) => parseLine(text).numbers.includes(ageBonus);
  const talksOfBonus = (line: Text) =>
    !/rhym|rim[ae]/i.test(line.text) && (SAYS.bonus.test(line.text) || hasAmount(line));
  const times = (some: Text[], line: Text) => some.filter((other) => wordsOf(other) === wordsOf(line)).length;
  const added = lines.filter((line) => times(lines, line) > times(usual, line));
  // A table may have a column for the bonus, where only the number changes.
  const showsAmount = lines.filter(hasAmount).length > usual.filter(hasAmount).length;
  if (showsAmount || added.some((line) => battle.finale.includes(line) || talksOfBonus(line))) return undefined;

  const who = dueTo(battle) ?? 0;
  const gets = `${NAMES[who]}, ${battle.contestants[who].age}, gets the age bonus`;
  const maybe = added[0] ?? lines.find(talksOfBonus);
  const why = maybe
    ? `${gets}, and it isn't clear that this line explains it.`
    : `${gets}, but the program printed nothing to explain it.`;
  return { rule: 'bonus-explained', why, entry: maybe, isDoubtful: maybe !== undefined };
}

/** `isGiven` is false where the bonus itself may be missing, and there may be nothing to explain. */
export async function judgeExplanation(judging: Judging, clear: Battle[], isGiven: boolean): Promise<void> {
  const { setup, findings } = judging;
  const { rules } = setup;
  const age = rules.adultAge - 1;
  const battles = await playAll(setup, age > 0 ? BOTH.map((who) => clearWin(rules, who, { age })) : []);
  const test = (battle: Battle) => {
    const adults = clear.find(({ verdict }) => verdict.winner === dueTo(battle));
    return adults && unexplained(battle, adults, rules);
  };
  if (battles.length < BOTH.length || (!isGiven && battles.some(test))) return;
  await holdTo(judging, battles, test);
  findings.followed('bonus-explained', 'A line told of the bonus, whichever contestant got it.');
}
