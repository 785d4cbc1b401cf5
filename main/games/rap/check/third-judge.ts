/** Learns which draws are the third judge's, sets them, and finds what scores they then give. */
import { isDraw, type Draw } from '../../../check/running/records';
import { bestBy, range, sum } from '../../../engine/lists';
import { JUDGES, TOP_SCORE, type Who } from '../rules';
import { play, playAll, type Battle, type Setup } from './battles';
import { clearWin, clearWins } from './matchups';
import { numbersShown, showing } from './numbers';

const NARROWEST_JUDGE = 20;
const MOST_DRAWS_TRIED = 12;
/** Middling, so that the two typed scores can reach any margin, and unlike, so that the two can be told apart. */
const SET_FRACTIONS = [0.625, 0.565];
const OTHER_FRACTION = 0.875;

export const couldBeAJudge = ({ size }: Draw) => size === 0 || size >= NARROWEST_JUDGE;

const valuesIn = (battle: Battle) => numbersShown(battle).map(({ value }) => value);

/** `moved` are the numbers that went when this draw alone was changed. */
function scoreOf(battles: Battle[], who: Who, moved: number[], fraction: number): { score: number; isShown: boolean } {
  const typedIn = ({ contestants }: Battle) => sum(contestants[who].scores.slice(0, -1));
  const explained = (score: number) =>
    battles.filter((battle) => showing(battle, (typedIn(battle) + score) / JUDGES).length > 0).length;
  // The typed scores differ from battle to battle, so what stays the same in all is the drawn score itself.
  const shown = moved.filter((value) => value <= TOP_SCORE && battles.every((one) => valuesIn(one).includes(value)));
  const usual = Math.floor(fraction * TOP_SCORE) + 1;
  const implied = battles.slice(0, 1).flatMap((battle) => moved.map((value) => JUDGES * value - typedIn(battle)));
  const possible = [usual, ...range(1, TOP_SCORE), ...implied.filter((score) => score > 0 && score <= TOP_SCORE)];
  const score = bestBy(shown.length > 0 ? shown : possible, (one) => Number(explained(one) === battles.length));
  return { score: score ?? usual, isShown: shown.length > 0 };
}

/** Undefined if no draw changes any number. */
export async function withThirdJudge(plain: Setup): Promise<Setup | undefined> {
  const matchup = clearWin(plain.rules, 0);
  const movedBy = async (setup: Setup, before: Battle, place: number, fraction: number) => {
    const after = valuesIn(await play({ ...setup, luck: new Map(setup.luck).set(place, fraction) }, matchup));
    return valuesIn(before).filter((value) => !after.includes(value));
  };

  const unset = await play(plain, matchup);
  const draws = [...unset.record.entries.filter(isDraw).entries()].filter(([, draw]) => couldBeAJudge(draw));
  const places: number[] = [];
  for (const [place, { fraction }] of draws.slice(0, MOST_DRAWS_TRIED)) {
    if ((await movedBy(plain, unset, place, (fraction + 0.5) % 1)).length > 0) places.push(place);
  }

  const luck = new Map(places.map((place, turn) => [place, SET_FRACTIONS[turn % SET_FRACTIONS.length] ?? 0]));
  const setup = { ...plain, luck };
  const battles = await playAll(setup, clearWins(plain.rules));
  const [first] = battles;
  if (!first || places.length === 0) return undefined;
  const moves = [];
  for (const [place, fraction] of luck)
    moves.push({ fraction, moved: await movedBy(setup, first, place, OTHER_FRACTION) });

  // With one draw each, they come in the contestants' order. Otherwise any of them may be either's.
  const everything = { fraction: moves[0]?.fraction ?? 0, moved: moves.flatMap(({ moved }) => moved) };
  const [one = everything, other = everything] = moves.length === 2 ? moves : [];
  return {
    ...setup,
    drawn: [scoreOf(battles, 0, one.moved, one.fraction), scoreOf(battles, 1, other.moved, other.fraction)],
  };
}
