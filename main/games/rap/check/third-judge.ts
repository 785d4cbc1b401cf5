/** Learns which draws are the third judge's, sets them, and finds what scores they then give. */
import { isDraw, type Draw } from '../../../check/running/records';
import { range, sum } from '../../../engine/lists';
import { JUDGES, TOP_SCORE, type Who } from '../rules';
import { play, playAll, printedAfter, type Battle, type Setup } from './battles';
import { everyRemainder } from './matchups';
import { numbersIn, showing } from './numbers';

const NARROWEST_JUDGE = 20;
const MOST_DRAWS_TRIED = 12;
/** Middling, so that the two typed scores can reach any margin. Each draw is set a little lower than the last. */
const FIRST_FRACTION = 0.625;
const FRACTION_STEP = 0.02;
const OTHER_FRACTION = 0.875;

export const couldBeAJudge = ({ size }: Draw) => size === 0 || size >= NARROWEST_JUDGE;

const valuesIn = ({ record }: Battle) =>
  printedAfter(record).flatMap((line) => numbersIn(line).map(({ value }) => value));

/** The numbers that went from a battle when one draw was changed. */
interface Moved {
  /** Those that the typed scores don't move, as the drawn score itself. */
  alone: number[];
  /** Those that they do, as an average. */
  withScores: number[];
}

function scoreOf(battles: Battle[], who: Who, { alone, withScores }: Moved): { score: number; isShown: boolean } {
  const typedIn = ({ contestants }: Battle) => sum(contestants[who].scores.slice(0, -1));
  const explains = (score: number) => battles.every((one) => showing(one, (typedIn(one) + score) / JUDGES).length > 0);
  const implied = battles.slice(0, 1).flatMap((battle) => withScores.map((value) => JUDGES * value - typedIn(battle)));
  const isScore = (score: number) => score >= 1 && score <= TOP_SCORE;
  const [shown] = alone.filter(isScore);
  // A score that is shown may have been rounded for the show.
  const isPossible = (score: number) =>
    isScore(score) && (shown === undefined || alone.some((one) => Math.abs(one - score) < 1));
  const score = [...alone, ...range(1, TOP_SCORE), ...implied].filter(isPossible).find(explains);
  return { score: score ?? shown ?? Math.ceil(FIRST_FRACTION * TOP_SCORE), isShown: shown !== undefined };
}

/** Undefined if no draw changes any number. `first` is any whole battle. */
export async function withThirdJudge(unset: Setup, first: Battle): Promise<Setup | undefined> {
  const draws = [...first.record.entries.filter(isDraw).entries()].filter(([, draw]) => couldBeAJudge(draw));
  const places = draws.slice(0, MOST_DRAWS_TRIED).map(([place]) => place);
  const luck = new Map(places.map((place, turn) => [place, FIRST_FRACTION - turn * FRACTION_STEP]));
  const setup = { ...unset, luck };
  const battles = await playAll(setup, everyRemainder(setup.rules));
  const [before] = battles;
  if (!before) return undefined;

  const moves: Moved[] = [];
  for (const place of places) {
    const after = valuesIn(await play({ ...setup, luck: new Map(luck).set(place, OTHER_FRACTION) }, before.matchup));
    const gone = valuesIn(before).filter((value) => !after.includes(value));
    const alone = gone.filter((value) => battles.every((battle) => valuesIn(battle).includes(value)));
    if (gone.length > 0) moves.push({ alone, withScores: gone.filter((value) => !alone.includes(value)) });
  }
  if (moves.length === 0) return undefined;

  // With one draw each, they come in the contestants' order. Otherwise no number can be called either's own.
  const judges = moves.length === 2 ? moves : moves.filter(({ withScores }) => withScores.length > 0);
  const shared = { alone: [], withScores: moves.flatMap(({ withScores }) => withScores) };
  const [one = shared, other = shared] = judges.length === 2 ? judges : [];
  return { ...setup, drawn: [scoreOf(battles, 0, one), scoreOf(battles, 1, other)] };
}
