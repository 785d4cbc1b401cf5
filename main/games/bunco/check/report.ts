/** The rule that the dice, the points and the overall score are shown for each roll. */
import type { Diagnosis } from '../../../check/judging/diagnosis';
import type { Charge, Step } from '../../../check/judging/exam';
import { figure, type Findings } from '../../../check/judging/findings';
import { spelledIn } from '../../../check/reading/spelling';
import { groupBy, sum } from '../../../engine/lists';
import type { Dice, Roll } from '../rules';
import { describeRoll, lineOf } from './charges';
import { showsDice, type Cup } from './cup';
import type { Facts } from './model';

type Rolled = Step<Dice, Facts>;

/** Points may come in parts, as a "+1" for each die. */
function showsParts({ numbers }: Rolled, { points }: Roll): boolean {
  const parts = groupBy(
    numbers,
    ({ entry, at: { wording } }) => entry.text.replace(/\d+/g, '') + (wording.split(' ').at(-1) ?? ''),
  );
  return [...parts.values()].some((some) => some.length > 1 && sum(some.map(({ value }) => value)) === points);
}

export async function judgeReport(diagnosis: Diagnosis<Dice, Facts>, cup: Cup, findings: Findings): Promise<void> {
  const { agreed, display } = diagnosis.comparison;
  const steps = agreed.flat().filter(({ facts, isWhole }) => facts.roll && isWhole);
  const isTotalWrong = findings.get('total') !== undefined;
  const drawsPictures = cup.hasDrawings;
  const pictures = cup.dice.flatMap((die) => (die.shown ? [] : die.pictures));
  const isTotalSeen = (isLast: boolean) =>
    steps.some(
      (step) =>
        step.goesOn !== isLast &&
        (step.facts.total ?? 0) > step.facts.roundPoints &&
        display.read('total', step)?.isRight,
    );
  const [hasTotal, hasFinalScore] = [isTotalSeen(false), isTotalSeen(true)];

  const totalFault = (step: Rolled, roll: Roll): Charge | undefined => {
    if (!step.facts.total || isTotalWrong || display.read('total', step)?.isRight) return undefined;
    const due = `${describeRoll(roll)}, which makes the overall score ${roll.total}, but the program`;
    const always = (quantity: string) => step.numbers.filter((number) => display.isAlways(quantity, number));
    const [[earlier], [subtotal], [, pointsAgain]] = [always('earlierTotal'), always('roundPoints'), always('points')];
    const standIn = earlier ?? (hasTotal || hasFinalScore ? undefined : (subtotal ?? pointsAgain));
    if (!standIn) return { rule: 'report', why: `${due} didn't show it.`, isMissing: true };
    if (standIn.value === roll.total) return undefined;
    const slip = earlier
      ? 'shows the score from before the points were added'
      : `plays as if the score started again with each ${subtotal ? 'round' : 'roll'}`;
    return { rule: 'total', why: `${due} showed ${standIn.value}.`, slip, entry: standIn.entry };
  };

  let spelled: Set<Rolled> | undefined;
  const faultIn = (step: Rolled): Charge | undefined => {
    const { roll } = step.facts;
    if (!roll) return undefined;
    const lacks = (what: string, isDoubtful: boolean) => ({
      rule: 'report',
      why: `${describeRoll(roll)}, but the program didn't show ${what}.`,
      isDoubtful,
      isMissing: true,
    });
    if (!showsDice(step, roll.dice) && !step.entries.some(({ site }) => pictures.includes(site))) {
      // What is drawn with lines and dots can't be read, nor what is told later in a way that can't be cut up.
      const later = step.game.passages.slice(step.number + 1);
      const isToldLate =
        step.numbers.length === 0 &&
        later.some((passage) => passage.numbers.length > 12 && showsDice(passage, roll.dice));
      return lacks('those three dice', drawsPictures || isToldLate);
    }
    // A blank roll's points can be said in words, and a Bunco's go without saying.
    if (roll.points > 0 && !display.read('points', step) && !showsParts(step, roll)) {
      spelled ??= spelledIn(steps, ({ facts }) => facts.roll?.points);
      const fault = lacks('the points for this roll', roll.award !== 'matches' || spelled.has(step));
      return (fault.isDoubtful && totalFault(step, roll)) || fault;
    }
    return totalFault(step, roll);
  };

  await diagnosis.reportFirst(steps, (step) => {
    const fault = faultIn(step);
    return fault && { entry: lineOf(step), ...fault };
  });
  const scoring = steps.filter(({ facts }) => facts.roll?.points && (facts.total ?? 0) > facts.roll.points).length;
  const why = `The dice, the points and the overall score were shown for all ${figure(steps.length)} rolls.`;
  findings.followedIn(scoring, 'report', why, "One player's second scoring roll");
}
