/** Which rule a slip breaks, and how to say so. */
import { CLUE, endsOnTime } from '../../../check/judging/comparison';
import type { Charge, Comparison, Slip, Step } from '../../../check/judging/exam';
import { parsed, passageOf, type PrintedNumber } from '../../../check/reading/places';
import type { Display, Reading } from '../../../check/reading/display';
import { isComplete, isText } from '../../../check/running/records';
import { bestBy, distinct, groupBy } from '../../../engine/lists';
import { count } from '../../../engine/words';
import type { Award, Dice, Roll, Rules } from '../rules';
import { showsDice } from './cup';
import type { Facts } from './model';

export const RULE_FOR: Record<Award, string> = {
  bunco: 'bunco',
  miniBunco: 'mini-bunco',
  matches: 'match-points',
  nothing: 'match-points',
};

const AWARDS: Record<Award, string> = {
  bunco: 'is a Bunco, worth',
  miniBunco: 'is a mini-Bunco, worth',
  matches: 'scores',
  nothing: 'scores',
};

/** As in "In round 2, rolling 2, 2, 4 scores 2 points". */
export const describeRoll = ({ round, dice, award, points }: Roll) =>
  `In round ${round}, rolling ${dice.join(', ')} ${AWARDS[award]} ${count(points, 'point')}`;

/** The line with the dice in it, or else the first with any number. */
export function lineOf({ entries, facts: { roll } }: Step<Dice, Facts>) {
  const lines = entries.filter(isText).filter((line) => parsed(line).numbers.length > 0);
  return lines.find((line) => roll && showsDice(passageOf([line]), roll.dice)) ?? lines[0];
}

/** The same dice printed again by the same code, with no draw in between. */
export function staleDice({ entries, facts: { roll } }: Step<Dice, Facts>): Charge | undefined {
  const lines = entries.filter(isText).filter((line) => roll && showsDice(passageOf([line]), roll.dice));
  const [, again] = [...groupBy(lines, ({ site }) => site).values()].find(({ length }) => length > 1) ?? [];
  const why = `After rolling ${roll?.dice.join(', ') ?? ''} it used the same dice again. They are rolled anew for every roll.`;
  return again && { rule: 'dice', why, entry: again };
}

function wrongAward(roll: Roll, given: number, rules: Rules): Pick<Charge, 'rule' | 'slip' | 'spoils'> {
  const { award, points, round } = roll;
  if (award === 'bunco' || award === 'miniBunco') {
    const stacks = award === 'bunco' && [rules.miniPoints, 3, rules.miniPoints + 3].includes(given - points);
    const worth = `a ${award === 'bunco' ? 'Bunco' : 'mini-Bunco'} were worth ${given}`;
    return { rule: RULE_FOR[award], slip: `plays as if ${stacks ? 'a Bunco also earned the lesser awards' : worth}` };
  }
  // A test that lets a plain roll through may take any other roll too.
  const spoils = Object.keys(AWARDS);
  if (given === rules.buncoPoints) return { rule: 'bunco', spoils };
  if (given === rules.miniPoints && given !== round * points) return { rule: 'mini-bunco', spoils };
  return {
    rule: 'match-points',
    spoils: award === 'nothing' ? spoils : [],
    slip: points === 2 && given === 1 ? 'plays as if two matches were worth 1' : undefined,
  };
}

function wrongNumber(slip: Slip<Dice, Facts>, comparison: Comparison<Dice, Facts>, rules: Rules): Charge | undefined {
  const { at, culprit, wrong } = slip;
  const { display, model } = comparison;
  const { roll } = culprit.facts;
  if (!wrong || wrong.quantity === CLUE || !roll || !at.facts.roll) return undefined;
  const shown = wrong.number.value;

  if (wrong.quantity === 'points') {
    const total = display.read('total', at);
    const what = describeRoll(at.facts.roll);
    if (total?.isRight && total.isVaried && endsOnTime(at.game, model))
      return {
        rule: 'report',
        why: `${what}, and the total is right, but the program showed ${count(shown, 'point')}.`,
        isOnlyShown: true,
        // It may only be saying how many dice matched.
        isDoubtful: shown === roll.dice.filter((face) => face === roll.round).length,
      };
    return { ...wrongAward(at.facts.roll, shown, rules), why: `${what}, but the program gave ${shown}.` };
  }

  const why = `${describeRoll(roll)}, which makes the total ${wrong.expected}, but the program showed ${shown}.`;
  const given = shown - (wrong.expected - roll.points);
  const isReplaced = shown === roll.points;
  const isPrinted = culprit.numbers.some((number) => number !== wrong.number && number.value === given);
  const isPrize = roll.award === 'bunco' || roll.award === 'miniBunco';
  const isAward =
    !display.read('points', culprit)?.isRight &&
    !isReplaced &&
    (!endsOnTime(at.game, model) || (given > 0 && (isPrinted || isPrize)));
  if (isAward) return { ...wrongAward(roll, given, rules), why };
  const slipName = isReplaced && roll.points > 0 ? 'plays as if those points replaced the total' : undefined;
  return { rule: 'total', why, slip: slipName, isOnlyShown: true };
}

/** The round that the program names after a roll, if it is the wrong one. */
export function wrongRound(
  display: Display<Facts>,
  step: Step<Dice, Facts>,
  next?: Step<Dice, Facts>,
): Reading | undefined {
  const readings = step.facts.roll ? [display.read('nextRound', step), next && display.read('round', next)] : [];
  return readings.find((reading) => reading?.isVaried && !reading.isRight);
}

/** Whether it goes back to the heading that it opened with after a blank, and not after a scoring roll. */
function startsOverAfterBlanks({ slips, agreed }: Comparison<Dice, Facts>): boolean {
  const steps = [...agreed.flat(), ...slips.flatMap((slip) => slip.steps)];
  const heading = steps[0]?.entries.filter(isText).map(({ site }) => site) ?? [];
  const headingsAfter = (isBlank: boolean) =>
    steps
      .find(({ facts }) => facts.roll && facts.endsRound === isBlank)
      ?.entries.filter(({ site }) => heading.includes(site)).length ?? 0;
  return headingsAfter(true) > headingsAfter(false);
}

function wrongLength({ at, culprit, steps, wrong }: Slip<Dice, Facts>, comparison: Comparison<Dice, Facts>): Charge {
  const { roll, endsRound, roundsLeft } = culprit.facts;
  const what = roll ? describeRoll(roll) : 'It began';
  const goesOn = (step: Step<Dice, Facts>) => ({
    rule: 'roll-again',
    why: `${step.facts.roll ? describeRoll(step.facts.roll) : what} and ends the round, but the round went on.`,
  });
  const [shown, isOneShort] = [wrong?.number.value, at.game.case.moves.length - at.game.moves.length === 1];

  if (!endsRound) {
    const fate = wrong || isOneShort ? 'the round ended' : at.goesOn ? 'the game ran on too long' : 'the game ended';
    return {
      rule: 'roll-again',
      why: `${what}. That earns another roll, but ${fate}.`,
      entry: wrong ? undefined : lineOf(culprit),
    };
  }
  if (wrong && shown === roll?.round) return goesOn(culprit);
  // Which round the program took itself to be in isn't known, so this says only what was rolled.
  const blanks =
    at.facts.rolls.every(({ points }) => points === 0) && at.number > 1
      ? `It had ${count(at.number, 'blank roll')}`
      : undefined;
  const next = `${blanks ?? what}. Round ${roundsLeft[0] ?? ''} comes next, but`;
  if (wrong) return { rule: 'rounds', why: `${next} the program went to round ${shown ?? ''}.` };
  if (!at.goesOn) return { rule: 'rounds', why: `${next} the game ended.` };
  if (isComplete(at.game.record))
    return {
      rule: 'rounds',
      why: `${blanks ? `${blanks}, so the last round is over` : `${what} and ends the last round`}, but the game went on.`,
      entry: lineOf(at),
    };

  // It never ended, so it never got past the first round.
  const first = steps.find(({ facts }) => facts.roll && facts.endsRound) ?? at;
  const isRestarted = startsOverAfterBlanks(comparison);
  const stuck = { rule: 'rounds', why: 'Its rounds never came to an end, though every roll was blank.' };
  return { ...(isRestarted ? stuck : goesOn(first)), entry: lineOf(first) };
}

/** A blank that the program took for a score: it printed no 0, and nothing that a scoring roll doesn't get. */
function scoredBlank(
  { steps, wrong }: Slip<Dice, Facts>,
  comparison: Comparison<Dice, Facts>,
  rules: Rules,
): Charge | undefined {
  const step = wrong ? steps.at(-1) : steps[1];
  const roll = step?.facts.roll;
  if (!step?.goesOn || roll?.points !== 0) return undefined;
  const scoring = [...comparison.slips.flatMap((slip) => slip.steps), ...comparison.agreed.flat()].filter(
    ({ facts }) => facts.roll?.points,
  );
  const isAsScoring = scoring.some(({ entries }) =>
    step.entries.every((entry) => entries.some(({ site }) => site === entry.site)),
  );
  // How many different scores its column has given rightly. A label, as in "Die 1", gives only one.
  const timesPoints = ({ at }: PrintedNumber) =>
    distinct(
      scoring.flatMap(({ numbers, facts }) =>
        numbers
          .filter((one) => one.at.column === at.column && one.value === facts.roll?.points)
          .map(({ value }) => value),
      ),
    ).length;
  const isCount = (number: PrintedNumber) =>
    ['others', 'round', 'nextRound'].some((name) => comparison.display.isAlways(name, number));
  const spare = step.numbers.filter(
    (number) =>
      timesPoints(number) > 0 &&
      !isCount(number) &&
      showsDice({ ...step, numbers: step.numbers.filter((other) => other !== number) }, roll.dice),
  );
  const given =
    step.numbers.find(({ value }) => value === 0) ??
    spare.find(({ value }) => value === rules.buncoPoints || value === rules.miniPoints) ??
    bestBy(
      spare.filter((number) => number.value < roll.dice.length && timesPoints(number) > 1),
      (number) => timesPoints(number) - number.value / 10,
    );
  // In a game that does end, a small number is more likely its round.
  const mayBeRound =
    !wrong && isComplete(step.game.record) && given?.value !== rules.buncoPoints && given?.value !== rules.miniPoints;
  if (!isAsScoring || !given?.value || mayBeRound) return undefined;
  return {
    ...wrongAward(roll, given.value, rules),
    why: `${describeRoll(roll)}, but the program gave ${given.value}.`,
    entry: given.entry,
  };
}

export function charge(slip: Slip<Dice, Facts>, comparison: Comparison<Dice, Facts>, rules: Rules): Charge {
  const stale = endsOnTime(slip.at.game, comparison.model)
    ? undefined
    : (staleDice(slip.culprit) ?? staleDice(slip.at));
  return (
    stale ??
    wrongNumber(slip, comparison, rules) ??
    scoredBlank(slip, comparison, rules) ??
    wrongLength(slip, comparison)
  );
}
