/** Plays a program's own moves through a rulebook, and finds where in each game the two first part. */
import { findLast } from '../../engine/lists';
import { Display } from '../reading/display';
import { isComplete } from '../running/records';
import type { Comparison, Exam, Game, Model, Position, Slip, Step } from './exam';

/** The facts after each move, as far as the rules let the game go. */
export function follow<Move, Facts extends Position>(model: Model<Move, Facts>, moves: Move[]): Facts[] {
  let facts = model.opening;
  const all = [facts];
  for (const move of moves) if (!facts.isOver) all.push((facts = model.next(facts, move)));
  return all;
}

export function replay<Move, Facts extends Position>(game: Game<Move>, model: Model<Move, Facts>): Step<Move, Facts>[] {
  const hasEnded = isComplete(game.record) || game.record.ending.kind === 'stopped';
  return follow(model, game.moves).map((facts, number) => {
    const { entries = [], numbers = [] } = game.passages[number] ?? {};
    const goesOn = number < game.moves.length;
    return { entries, numbers, facts, game, number, goesOn, isWhole: goesOn || hasEnded };
  });
}

/** Whether the program went on where the game was over, or ended where it wasn't. */
function isOutOfStep<Move, Facts extends Position>({ facts, goesOn, game }: Step<Move, Facts>): boolean {
  return facts.isOver ? goesOn : !goesOn && isComplete(game.record) && game.record.ending.kind !== 'left';
}

export const endsOnTime = <Move, Facts extends Position>(game: Game<Move>, model: Model<Move, Facts>) =>
  !replay(game, model).some(isOutOfStep);

/** The quantity of a wrong number that is only a clue. */
export const CLUE = 'clue';

type Lookout<Move, Facts extends Position> = Pick<Exam<Move, Facts>, 'watched' | 'clueIn'>;

export function firstSlip<Move, Facts extends Position>(
  steps: Step<Move, Facts>[],
  display: Display<Facts>,
  { watched, clueIn }: Lookout<Move, Facts>,
): Slip<Move, Facts> | undefined {
  const isOffTime = steps.some(isOutOfStep);
  for (const at of steps) {
    const clue = isOffTime ? clueIn?.(display, at, steps[at.number + 1]) : undefined;
    const [wrong = clue && { ...clue, quantity: CLUE }] = (at.isWhole && at.number > 0 ? watched : []).flatMap(
      (quantity) => {
        const reading = display.read(quantity, at);
        return reading && !reading.isRight ? { ...reading, quantity } : [];
      },
    );
    if (!wrong && !isOutOfStep(at)) continue;

    // A slip may come out late. The move on test is to blame, unless the wrong number has been seen right since.
    const soFar = steps.slice(0, at.number + 1);
    const lastRight = wrong && findLast(soFar, (step) => display.read(wrong.quantity, step)?.isRight === true);
    const tested = soFar[at.game.case.tests ?? at.number] ?? at;
    const isFresh = (lastRight?.number ?? -1) >= tested.number;
    return { steps: soFar, at, wrong, culprit: isFresh ? at : tested };
  }
  return undefined;
}

export function compare<Move, Facts extends Position>(
  games: Game<Move>[],
  model: Model<Move, Facts>,
  { quantities, ...lookout }: Lookout<Move, Facts> & Pick<Exam<Move, Facts>, 'quantities'>,
): Comparison<Move, Facts> {
  const replays = games.map((game) => replay(game, model));
  const slipsBy = (display: Display<Facts>) => replays.map((steps) => firstSlip(steps, display, lookout));

  let display = new Display(replays, quantities);
  let slips = slipsBy(display);
  if (slips.some(Boolean)) {
    // What follows a game's first slip hides which number is which, so they are learned again without it.
    display = new Display(
      replays.map((steps, game) => slips[game]?.steps ?? steps),
      quantities,
    );
    slips = slipsBy(display);
  }
  const agreed = replays.map((steps, game) => steps.slice(0, slips[game]?.culprit.number));
  return { model, display, agreed, slips: slips.flatMap((slip) => slip ?? []) };
}
