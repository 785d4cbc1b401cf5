/** The rule that the down and the yards to go are shown after each play. */
import type { Diagnosis } from '../../../check/judging/diagnosis';
import type { Charge, Step } from '../../../check/judging/exam';
import { figure, type Findings } from '../../../check/judging/findings';
import { spelledIn } from '../../../check/reading/spelling';
import { GOAL_LINE, yardsToGo } from '../rules';
import { describePlay, NAMES } from './charges';
import type { Facts, Move } from './model';

/** Only words can tell "19 yards to go", which is fair, from "ball on the 19", which is no distance. */
const SAYS_DISTANCE =
  /to go|left|remain|need|away|from|until|to (the )?(goal|end|score|win|t)|distance|falta|rest|noch|bis|manca|kald|остал|до |还|剩|あと/i;
const SPELLED_SHARE = 0.9;

type Played = Step<Move, Facts>;

export async function judgeStatus(diagnosis: Diagnosis<Move, Facts>, findings: Findings): Promise<void> {
  const { agreed, display } = diagnosis.comparison;
  const steps = agreed.flat().filter(({ number, goesOn }) => number > 0 && goesOn);

  // Spelled in another language, each value has its own word. A rare value's can't be learned, and gets the benefit.
  const showing = (quantity: string, valueOf: (step: Played) => number) => {
    const inDigits = (step: Played) =>
      [display.read(quantity, step)].some((one) => one && (one.isRight || one.isVaried));
    const inWords = steps.filter((step) => !inDigits(step));
    const spelled = inWords.length > 0 ? spelledIn(steps, valueOf) : new Set();
    const values = new Set(inWords.map(valueOf));
    const isSpelled =
      values.size > 1 && inWords.filter((step) => spelled.has(step)).length >= SPELLED_SHARE * inWords.length;
    const isNew = (step: Played, value: number) =>
      step.numbers.some((number) => number.value === value && !display.hasMet(number));
    return (step: Played) => isSpelled || inDigits(step) || isNew(step, valueOf(step));
  };
  const showsDown = showing('down', ({ facts }) => facts.situation.down);
  const showsToGo = showing('toGo', ({ facts }) => yardsToGo(facts.situation));

  const faultIn = (step: Played): Charge | undefined => {
    const { play, situation, rules } = step.facts;
    if (!play) return undefined;
    const lacks = (quantity: string, value: number) => ({
      rule: 'status',
      isMissing: true,
      why: `${describePlay(play)} That makes the ${NAMES[quantity] ?? ''} ${value}, but the program didn't show it.`,
    });
    if (!showsDown(step)) return lacks('down', situation.down);
    // "First and goal" needs no number.
    if (showsToGo(step) || situation.lineToGain === GOAL_LINE || situation.ballOn <= rules.distance) return undefined;

    const spot = display.read('spot', step);
    if (spot?.number.value === situation.ballOn && SAYS_DISTANCE.test(spot.number.entry.text)) {
      findings.note('It counts the yards to go to the goal line, and not to the line to gain.');
      return undefined;
    }
    const isImplied =
      [spot, display.read('progress', step)].some((one) => one?.isRight && one.isVaried) || play.result === 'firstDown';
    return { ...lacks('toGo', yardsToGo(situation)), isDoubtful: isImplied };
  };

  await diagnosis.reportFirst(steps, faultIn);
  const why = `The down and the yards to go were shown after all ${figure(steps.length)} plays.`;
  findings.followedIn(steps.filter(({ facts }) => facts.play?.yards).length, 'status', why, 'A play after a gain');

  const isPastTheLast = ({ facts, numbers }: Played) =>
    facts.play?.result === 'turnoverOnDowns' &&
    numbers.some((number) => number.value === facts.rules.downs + 1 && display.isAlways('down', number));
  const extra = findings.get('downs') ? undefined : agreed.flat().find(isPastTheLast);
  if (extra)
    findings.note(
      `A lost game shows a down ${extra.facts.rules.downs + 1} just before it ends. That breaks no rule, but there is no such down.`,
    );
}
