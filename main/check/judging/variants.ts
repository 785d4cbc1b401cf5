/** Looks for a changed rule that the program plays by. Finding one both names the slip and lets the rest be judged. */
import { bestBy } from '../../engine/lists';
import { Display } from '../reading/display';
import { isComplete } from '../running/records';
import { endsOnTime, follow, replay } from './comparison';
import type { Case, Exam, Game, Model, Position, Variant } from './exam';

const GAMES_TO_READ = 20;
const CLEARLY_MORE = 1.2;
const MOST_TIE_BREAKS = 8;

/** How many of the printed numbers bear a rulebook out. */
function support<Move, Facts extends Position>(
  model: Model<Move, Facts>,
  games: Game<Move>[],
  { quantities, watched }: Exam<Move, Facts>,
): number {
  const replays = games.map((game) => replay(game, model));
  const display = new Display(replays, quantities);
  const readings = replays
    .flat()
    .filter(({ goesOn }) => goesOn)
    .flatMap((step) => watched.map((quantity) => display.read(quantity, step)));
  return readings.filter((reading) => reading?.isRight && reading.isVaried).length;
}

/**
 * A variant has to end `wrong` on time, and every game that already did. Then it has to predict a fresh game that
 * the rules get wrong, and so on until no rival is left.
 */
export async function findVariant<Move, Facts extends Position>(
  exam: Exam<Move, Facts>,
  model: Model<Move, Facts>,
  variants: Variant<Move, Facts>[],
  [wrong, ...games]: [Game<Move>, ...Game<Move>[]],
  play: (wanted: Case<Move>) => Promise<Game<Move>>,
): Promise<Variant<Move, Facts> | undefined> {
  const settled = [wrong, ...games.filter((game) => endsOnTime(game, model))];
  const fitting = variants.filter((variant) => settled.every((game) => endsOnTime(game, variant)));
  if (fitting.length === 0) return undefined;

  const sample = [wrong, ...games.slice(0, GAMES_TO_READ)];
  const least = support(model, sample, exam);
  const scored = fitting.map((variant) => ({ variant, score: support(variant, sample, exam) }));
  const most = Math.max(least, ...scored.map(({ score }) => score));
  let rivals = scored.flatMap(({ variant, score }) => (score < most ? [] : variant));

  const lengthBy = (rulebook: Model<Move, Facts>, { moves }: Case<Move>) => {
    const facts = follow(rulebook, moves);
    return facts.at(-1)?.isOver ? facts.length : Infinity;
  };
  const tried = new Set(games.map((game) => JSON.stringify(game.case.moves)));
  let isBorneOut = false;
  for (let tries = 0; tries < MOST_TIE_BREAKS; tries++) {
    const favourite = rivals[Math.floor((rivals.length - 1) / 2)];
    if (!favourite) return undefined;
    const others = isBorneOut ? rivals : [model, ...rivals];
    const dissent = (wanted: Case<Move>) =>
      others.filter((other) => lengthBy(other, wanted) !== lengthBy(favourite, wanted)).length;
    const fresh = exam.cases(favourite).filter(({ moves }) => !tried.has(JSON.stringify(moves)));
    const test = bestBy(fresh, (wanted) => (dissent(wanted) > 0 ? dissent(wanted) - wanted.moves.length / 1000 : -1));
    if (!test || dissent(test) === 0) break;

    tried.add(JSON.stringify(test.moves));
    const game = await play(test);
    rivals = rivals.filter((rival) => endsOnTime(game, rival));
    isBorneOut ||= isComplete(game.record) && !endsOnTime(game, model);
  }
  return !isBorneOut || (rivals[0]?.needsNumbers && most <= least * CLEARLY_MORE) ? undefined : rivals[0];
}
