/** Which rule a slip breaks, and how to say so. */
import { endsOnTime } from '../../../check/judging/comparison';
import type { Case, Charge, Comparison, Slip } from '../../../check/judging/exam';
import { count } from '../../../engine/words';
import { yardsToGo, type Play, type Situation } from '../rules';
import type { Cases } from './cases';
import { Endings } from './endings';
import { isLastDown, reachOf, type Facts, type Move } from './model';

type Parting = Slip<Move, Facts>;

export const NAMES: Record<string, string> = { down: 'down', toGo: 'distance to go', spot: 'spot' };

const describe = (situation: Situation) => `down ${situation.down} with ${yardsToGo(situation)} to go`;

/** As in "On down 2 with 4 to go, a run gained 4 yards." */
export function describePlay({ call, yards, before, result }: Play): string {
  const gain = yards === 0 ? 'gained nothing' : `${yards > 0 ? 'gained' : 'lost'} ${count(Math.abs(yards), 'yard')}`;
  const from =
    result === 'touchdown'
      ? `On down ${before.down}, ${count(before.ballOn, 'yard')} from the goal line`
      : `On ${describe(before)}`;
  return `${from}, a ${call} ${gain}.`;
}

function slipOf(rule: string, facts: Facts, play: Play): string | undefined {
  const reach = reachOf(play);
  if (rule === 'moves') return reach === 'loss' ? 'goes wrong on a loss' : undefined;
  if (rule === 'touchdown' && reach === 'onGoal')
    return 'plays as if the goal line had to be passed, and not just reached';
  if (rule !== 'first-down' || play.result !== 'firstDown') return undefined;
  if (isLastDown(facts)) return "plays as if a first down didn't count on the last down";
  return reach === 'onLine' ? 'plays as if the line to gain had to be passed, and not just reached' : undefined;
}

/** A drive that ends differently if the program believes the wrong number than if it only prints it. */
function testOf({ at, wrong }: Parting, { model }: Comparison<Move, Facts>, cases: Cases): Case<Move> | undefined {
  if (!wrong || wrong.quantity === 'down') return undefined;
  const excess = wrong.number.value - wrong.expected;
  const beyond = excess > 0 ? Math.min(1, excess - 1) : -1;
  const series = at.facts.series + Number(at.facts.play?.result === 'firstDown');
  return cases.leadingTo(model, at.game.moves.slice(0, at.number), at.facts, ({ play, series: now }) => {
    if (wrong.quantity === 'spot') return play?.yards === (play?.before.ballOn ?? 0) + beyond;
    return now === series && play?.yards === (play ? yardsToGo(play.before) : 0) + beyond;
  });
}

function ruleOfNumber({ at, culprit, wrong }: Parting, play: Play, { display }: Comparison<Move, Facts>): string {
  if (wrong?.quantity === 'spot') return 'moves';
  const [down, toGo] = [display.read('down', at)?.number.value, display.read('toGo', at)];
  const isUnearned =
    down === 1 && (play.before.down > 1 || toGo?.isRight === false) && toGo?.number.value !== yardsToGo(play.before);
  // What is right in the first series and wrong in a later one was left over by the first down.
  const isOfFirstDown = play.result === 'firstDown' || reachOf(play) === 'shortOfLine' || culprit.facts.series > 0;
  return isUnearned || isOfFirstDown ? 'first-down' : wrong?.quantity === 'down' ? 'downs' : 'moves';
}

function wrongEnd({ at, culprit }: Parting, play: Play, comparison: Comparison<Move, Facts>): Charge {
  const last = at.facts.play ?? play;
  if (last.result === 'touchdown')
    return {
      rule: 'touchdown',
      why: `${describePlay(last)} That reaches the goal line and wins, but the game went on.`,
      slip: slipOf('touchdown', at.facts, last),
    };
  const win = at.goesOn ? undefined : new Endings(comparison.agreed).winIn(at);
  if (win)
    return {
      rule: 'touchdown',
      why: `${describePlay(last)} That is short of the goal line, but the program announced a win.`,
      entry: win,
    };

  const isOfFirstDown = play.result === 'firstDown' || reachOf(play) === 'shortOfLine' || culprit.facts.series > 0;
  const rule = isOfFirstDown ? 'first-down' : 'downs';
  const fate = at.goesOn ? 'went on' : 'ended';
  const due =
    play.result === 'turnoverOnDowns'
      ? 'That is short on the last down and loses'
      : `That makes it ${describe(play.after)}`;
  const later = at === culprit ? '' : ` after ${count(at.number - culprit.number, 'more play')} that got nowhere`;
  return {
    rule,
    why: `${describePlay(play)} ${due}, but the game ${fate}${later}.`,
    slip: slipOf(rule, culprit.facts, play),
  };
}

export async function charge(
  slip: Parting,
  comparison: Comparison<Move, Facts>,
  cases: Cases,
  isOnTime: (wanted: Case<Move>) => Promise<boolean>,
): Promise<Charge> {
  const { at, culprit, wrong } = slip;
  const { play } = culprit.facts;
  if (!play) return { rule: 'downs', why: '' };
  if (!wrong) return wrongEnd(slip, play, comparison);

  const last = at.facts.play ?? play;
  const { down, ballOn } = last.after;
  const isPlain = wrong.expected === { down, toGo: yardsToGo(last.after), spot: ballOn }[wrong.quantity];
  const due = isPlain ? `That makes the ${NAMES[wrong.quantity] ?? ''}` : 'By its own way of counting, that makes';
  const why = `${describePlay(last)} ${due} ${wrong.expected}, but the program showed ${wrong.number.value}.`;
  const test = testOf(slip, comparison, cases);
  // A spot has no part in how a lost drive ends.
  const isOffTime = wrong.quantity !== 'spot' && !endsOnTime(at.game, comparison.model);
  if (isOffTime || (test && !(await isOnTime(test)))) {
    const [opening] = slip.steps;
    const atFirst = opening && at.number === 1 ? comparison.display.read(wrong.quantity, opening) : undefined;
    if (atFirst && !atFirst.isRight) {
      const { expected, number } = atFirst;
      return {
        rule: 'start',
        why: `The ${NAMES[wrong.quantity] ?? ''} starts at ${expected}, but the program showed ${number.value}.`,
        entry: number.entry,
      };
    }
    const rule = ruleOfNumber(slip, play, comparison);
    return { rule, why, slip: slipOf(rule, culprit.facts, play) };
  }
  if (wrong.quantity !== 'spot') return { rule: 'status', why: wrong.isVaried ? why : '', isOnlyShown: true };
  // The handout asks for no spot, and one that is never right is some other number.
  const isSpot = comparison.agreed
    .flat()
    .some(
      (step) => step.number > 0 && [comparison.display.read('spot', step)].some((one) => one?.isRight && one.isVaried),
    );
  return { rule: 'moves', why: isSpot ? why : '', isOnlyShown: true, isDoubtful: true };
}
