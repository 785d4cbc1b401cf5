/** Says which rules of play were followed, from the plays that agreed. A rule that already has a verdict keeps it. */
import type { Comparison } from '../../../check/judging/exam';
import { figure, type Findings } from '../../../check/judging/findings';
import type { Rules } from '../rules';
import { reachOf, type Facts, type Move, type Reach } from './model';

export function credit({ agreed, display }: Comparison<Move, Facts>, rules: Rules, findings: Findings): void {
  // A play is borne out by the end of its drive, or by the status that follows it.
  const plays = agreed.flatMap((steps) => {
    const isWhole = steps.some((step) => step.facts.isOver && step.isWhole);
    const isShown = (step: (typeof steps)[number]) =>
      ['down', 'toGo'].every((quantity) => display.read(quantity, step)?.isRight);
    return steps.flatMap((step) => (isWhole || isShown(step) ? (step.facts.play ?? []) : []));
  });
  const reaching = (...reaches: Reach[]) => plays.filter((play) => reaches.includes(reachOf(play))).length;
  const [onLine, onGoal] = [reaching('onLine'), reaching('onGoal')];
  const turnovers = plays.filter(({ result }) => result === 'turnoverOnDowns').length;
  const opensRight = agreed.some(
    ([, first]) => first && ['spot', 'toGo'].every((quantity) => display.read(quantity, first)?.isRight),
  );

  const start = `Every drive played out from the ${rules.start}, on first down with ${Math.min(rules.distance, rules.start)} to go.`;
  findings.followedIn(onGoal + reaching('shortOfGoal') + Number(opensRight), 'start', start, 'A play to the goal line');
  findings.followedIn(
    plays.filter(({ yards }) => yards !== 0).length,
    'moves',
    `The ball followed the gain on all ${figure(plays.length)} plays.`,
    'A gain',
  );
  findings.followedIn(
    turnovers,
    'downs',
    `Downs counted up, and all ${figure(turnovers)} failed last downs lost.`,
    'A failed last down',
  );
  if (rules.start <= rules.distance) findings.followed('first-down', 'These rules have no first downs to make.');
  const firstDowns = `All ${figure(onLine + reaching('pastLine'))} first downs were given, ${figure(onLine)} of them exactly on the line.`;
  findings.followedIn(onLine, 'first-down', firstDowns, 'An exact first down');
  const touchdowns = `All ${figure(onGoal + reaching('pastGoal'))} touchdowns won, ${figure(onGoal)} of them exactly on the goal line.`;
  findings.followedIn(onGoal, 'touchdown', touchdowns, 'An exact touchdown');
}
