import { ruleNamesOf, type Checker } from '../../../check/judging/checker';
import { Diagnosis } from '../../../check/judging/diagnosis';
import type { Exam } from '../../../check/judging/exam';
import { parsed } from '../../../check/reading/places';
import { Player } from '../../../check/reading/player';
import { Sitting } from '../../../check/reading/sitting';
import { isDraw, isText, type GameRecord } from '../../../check/running/records';
import { bunco } from '..';
import type { Dice, Rules } from '../rules';
import { Cases } from './cases';
import { charge, staleDice, wrongRound } from './charges';
import { credit } from './credit';
import { Cup, DICE, type Pace } from './cup';
import { judgeDice } from './fairness';
import { modelOf, QUANTITIES, type Bends, type Facts } from './model';
import { habitsFor } from './prompts';
import { judgeReport } from './report';
import { variantsOf } from './variants';

const TRIAL_GAMES = 3;
const FEWEST_FACES_TO_PLAY = 4;

function examOf(sitting: Sitting, cup: Cup, rules: Rules): Exam<Dice, Facts> {
  const cases = new Cases(cup.faces);
  return {
    sitting,
    model: modelOf(rules),
    isSure: cup.dice.some(({ isSure }) => isSure),
    numbers: [rules.miniPoints, rules.buncoPoints, rules.rounds, rules.rounds + 1],
    quantities: QUANTITIES,
    watched: ['points', 'total'],
    restsOn: {
      'roll-again': ['rounds'],
      rounds: ['dice'],
      'match-points': ['rounds'],
      'mini-bunco': ['rounds'],
      bunco: ['rounds'],
    },
    cases: (model) => cases.all(model),
    simpler: (slip, model) => cases.simpler(slip, model),
    variants: (model) => variantsOf(rules, 'bends' in model ? (model.bends as Bends) : {}),
    play: (wanted, seed, on) => cup.play(wanted, (number) => cases.extra(number), seed, on),
    clueIn: wrongRound,
    kindOf: ({ roll }) => roll?.award ?? 'opening',
    charge: (slip, comparison) => charge(slip, comparison, rules),
  };
}

/** Three draws to a roll is the usual pace. Another is taken only if it has games end on time, and that one doesn't. */
async function findPace(exam: Exam<Dice, Facts>, cup: Cup, { entries }: GameRecord): Promise<void> {
  const dice = entries.flatMap((entry, at) => (isDraw(entry) && cup.dieFor(entry) ? at : []));
  const told = entries.findIndex(
    (entry, at) => at > (dice[0] ?? 0) && isText(entry) && !cup.isDiceLine(entry) && parsed(entry).numbers.length > 0,
  );
  const shakes = dice.filter((at) => at < told).length / DICE;
  const usual = cup.pace;
  const others: Pace[] = [
    { ...usual, waitsToShow: true },
    ...(shakes > 1 && shakes % 1 === 0 ? [{ ...usual, shakes }] : []),
  ];
  const isRight = async () => {
    for (const wanted of exam.cases(exam.model).slice(0, TRIAL_GAMES)) {
      const { moves } = await exam.play(wanted, 1, exam.sitting);
      if (moves.length !== wanted.moves.length) return false;
    }
    return true;
  };
  for (cup.pace of [usual, ...others]) if (await isRight()) return;
  cup.pace = usual;
}

export const buncoChecker: Checker<Rules> = {
  rules: ruleNamesOf(bunco),
  clues: /bunco|dice|mini|round|roll|21/,

  async check(program, rules, findings) {
    const sitting = new Sitting(new Player(program, habitsFor(rules)));
    await sitting.playFreely();
    const free = [...sitting.records];
    if (!sitting.isWorthGoingOn) return free;

    const cup = new Cup(sitting);
    const opening = await cup.findDice();
    for (const record of free) await cup.study(record);
    if (cup.dice.length === 0 || !judgeDice(cup, free, findings) || cup.faces.length < FEWEST_FACES_TO_PLAY)
      return sitting.records;

    const exam = examOf(sitting, cup, rules);
    await findPace(exam, cup, opening);
    const diagnosis = new Diagnosis(exam, findings);
    if (await diagnosis.run()) {
      // Pasted code may have dice that only the cases reach.
      judgeDice(cup, [], findings);
      const runaways = diagnosis.comparison.agreed
        .flat()
        .filter(({ isWhole, game }) => !isWhole && game.record.ending.kind === 'flooded');
      await diagnosis.reportFirst(runaways, staleDice);
      await judgeReport(diagnosis, cup, findings);
      credit(diagnosis, rules, findings);
    }
    return sitting.records;
  },
};
