/** Says which rules were followed, from the rolls that agreed. A rule that already has a verdict keeps it. */
import type { Diagnosis } from '../../../check/judging/diagnosis';
import { figure, type Findings } from '../../../check/judging/findings';
import { findLast } from '../../../engine/lists';
import { count } from '../../../engine/words';
import type { Award, Dice, Rules } from '../rules';
import { RULE_FOR } from './charges';
import type { Facts } from './model';

export function credit({ comparison, isSound }: Diagnosis<Dice, Facts>, rules: Rules, findings: Findings): void {
  const { agreed, display } = comparison;
  const rolls = agreed.flat().filter(({ facts }) => facts.roll);
  findings.followedIn(
    rolls.length,
    'dice',
    'Three dice were drawn for every roll, each with six equally likely faces.',
    'A roll',
  );

  const whole = agreed.filter((steps) => steps.some(({ facts, isWhole }) => facts.isOver && isWhole));
  findings.followedIn(
    whole.length,
    'rounds',
    `${figure(whole.length)} games had ${count(rules.rounds, 'round')}, in order.`,
    'A whole game',
  );
  const scoring = whole.flat().filter(({ facts }) => facts.roll?.points).length;
  const again = `All ${figure(scoring)} scoring rolls earned another, and every blank one ended the round.`;
  findings.followedIn(scoring, 'roll-again', again, 'A whole game with a score');

  // Points that are never shown still count as seen if a total that holds them is, later on.
  const seen = agreed.flatMap((steps) => {
    const lastTotal = findLast(steps, (step) => display.read('total', step)?.isRight === true)?.number ?? 0;
    return steps.filter((step) => step.number <= lastTotal || display.read('points', step)?.isRight);
  });
  const creditAward = (award: Award, name: string, worth: string) => {
    const times = seen.filter(({ facts }) => facts.roll?.award === award).length;
    findings.followedIn(
      times,
      RULE_FOR[award],
      `All ${figure(times)} ${name} scored ${worth}.`,
      `The score of ${name}`,
    );
  };
  creditAward('matches', 'rolls with one or two matches', '1 for each');
  creditAward('miniBunco', 'mini-Buncos', String(rules.miniPoints));
  creditAward('bunco', 'Buncos', String(rules.buncoPoints));

  // A total that is seen only at the end of a game says nothing of the games that went wrong before it.
  const telling = rolls.filter(({ facts: { total = 0, roundPoints } }) => total > roundPoints || rules.rounds === 1);
  const shownIn = (steps: typeof rolls) => {
    const right = steps.filter((step) => display.read('total', step)?.isRight).length;
    return 2 * right > steps.length ? right : 0;
  };
  const totals = shownIn(telling) + (isSound ? shownIn(telling.filter(({ goesOn }) => !goesOn)) : 0);
  const why = 'The overall score was the sum so far, every time that it was shown.';
  findings.followedIn(totals, 'total', why, 'An overall score past the first round');
}
