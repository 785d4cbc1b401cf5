import { ruleNamesOf, type Checker } from '../../../check/judging/checker';
import { follow } from '../../../check/judging/comparison';
import { Diagnosis } from '../../../check/judging/diagnosis';
import type { Exam } from '../../../check/judging/exam';
import type { Findings } from '../../../check/judging/findings';
import { Player } from '../../../check/reading/player';
import { Sitting } from '../../../check/reading/sitting';
import { isText } from '../../../check/running/records';
import { bestBy, distinct } from '../../../engine/lists';
import { football } from '..';
import { CALLS, type Rules } from '../rules';
import { Cases } from './cases';
import { charge } from './charges';
import { credit } from './credit';
import { judgeBall, judgeField } from './field';
import { isLastDown, modelOf, QUANTITIES, reachOf, type Facts, type Move } from './model';
import { Playbook, type Gains } from './playbook';
import { habitsFor } from './prompts';
import { blameSwap, judgeCalls, judgeLuck } from './ranges';
import { judgeResult } from './result';
import { judgeStatus } from './status';
import { variantsOf } from './variants';

const PLAYS_TO_SEE_THE_BALL = 3;
const FEWEST_FRACTIONS = 8;

function examOf(sitting: Sitting, playbook: Playbook, opening: Gains[], rules: Rules): Exam<Move, Facts> {
  const cases = new Cases(opening.flatMap(({ call, all }) => all.map((yards) => ({ call, yards }))));
  return {
    sitting,
    model: modelOf(rules),
    isSure: opening.some(({ isSure }) => isSure),
    numbers: [rules.start, rules.distance, rules.downs, rules.downs + 1],
    quantities: QUANTITIES,
    watched: ['spot', 'down', 'toGo'],
    restsOn: {
      moves: ['start', 'downs', 'first-down'],
      downs: ['start', 'moves'],
      'first-down': ['start', 'moves', 'downs'],
      touchdown: ['start', 'moves'],
    },
    cases: (model) => cases.all(model),
    variants: variantsOf,
    play: (wanted, seed, on) => playbook.play(wanted, seed, on),
    kindOf: (facts) => (facts.play ? `${reachOf(facts.play)} ${facts.series > 0} ${isLastDown(facts)}` : 'opening'),
    charge: (slip, comparison, isOnTime) => charge(slip, comparison, cases, isOnTime),
  };
}

/** After one play a tally or an average is still whole, so many different decimals there are the gain. */
function seemFractional({ call, trials, sweeps: [sweep] }: Gains): boolean {
  const lines = [...(sweep?.trials.values() ?? trials)].flatMap(({ after }) => after.entries.filter(isText));
  return (
    call === 'run' &&
    distinct(lines.flatMap(({ text }) => text.match(/\d+\.\d*[1-9]/g) ?? [])).length >= FEWEST_FRACTIONS
  );
}

/** A drive that agreed with the rules, and whose first plays all move the ball by different amounts. */
async function watchBall(
  { comparison }: Diagnosis<Move, Facts>,
  playbook: Playbook,
  sitting: Sitting,
  findings: Findings,
): Promise<void> {
  const spotsOf = (moves: Move[]) =>
    follow(comparison.model, moves).flatMap(({ isOver, situation }) => (isOver ? [] : situation.ballOn));
  const moving = comparison.agreed.map((steps) => {
    const moves = steps[0]?.game.moves.slice(0, steps.length - 1) ?? [];
    const still = moves.findIndex(({ yards }) => yards === 0);
    return still < 0 ? moves : moves.slice(0, still);
  });
  const moves = bestBy(moving, (some) => distinct(spotsOf(some)).length) ?? [];
  const spots = spotsOf(moves);
  if (spots.length <= PLAYS_TO_SEE_THE_BALL) return;
  const { record } = await playbook.play({ moves }, 1, sitting, { wantsDrawings: true });
  judgeBall(record, spots, findings);
}

export const footballChecker: Checker<Rules> = {
  rules: ruleNamesOf(football),
  clues: /football|overtime|touchdown|yard|down|pass|turtle/,

  async check(program, rules, findings) {
    const habits = habitsFor(rules);
    const player = new Player(program, habits);
    const sitting = new Sitting(player);
    await sitting.playFreely();
    const free = [...sitting.records];
    if (!free.some(({ entries }) => habits.amountPlayed(entries) > 0)) return free;

    const playbook = new Playbook(sitting, rules);
    const opening = await playbook.learnOpening(() => player.callsAreNamed);
    if (!player.callsAreNamed)
      findings.note("It doesn't take the handout's r and p, so the calls were told apart by their gains.");
    if (opening.some(seemFractional)) {
      findings.unsure(
        'run-gain',
        'It prints decimals after a play. Gains in fractions of a yard are beyond the checker.',
      );
    } else if (opening.length === CALLS.length) {
      if (player.callsAreNamed && playbook.areCallsSwapped) blameSwap(opening, findings);
      const copy = judgeCalls(opening, rules, findings);
      const kept = [];
      for (const gains of opening) kept.push(...(await judgeLuck(gains, rules, findings)));

      const playable = opening.filter((gains) => gains !== copy && !gains.makesNoDraw);
      const diagnosis = new Diagnosis(examOf(sitting, playbook, playable, rules), findings);
      const isRead = playable.some(({ all }) => all.length > 1) && (await diagnosis.run());
      for (const gains of playbook.learned.slice(CALLS.length)) await judgeLuck(gains, rules, findings);
      if (isRead) {
        await judgeResult(diagnosis, findings);
        await judgeStatus(diagnosis, findings);
        credit(diagnosis.comparison, rules, findings);
      }
      for (const [rule, why] of kept) if (why) findings.followed(rule, why);
      judgeField(free, program.language === 'python', findings);
      if (isRead && playable.some(({ isSure }) => isSure) && !findings.get('ball'))
        await watchBall(diagnosis, playbook, sitting, findings);
    }
    return sitting.records;
  },
};
