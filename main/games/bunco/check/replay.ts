/** Plays the program's own dice through the rulebook, and sets each roll beside what the program did. */
import { isComplete, type GameRecord } from '../../../check/running/records';
import type { Script } from '../../../check/report';
import { rulebook, type Bunco, type Roll, type Rules } from '../rules';
import type { Throw } from './rolls';

export interface Game {
  record: GameRecord;
  throws: Throw[];
}

/** The rules, or a guess at the ones that the program really plays by. */
export interface Model {
  rules: Rules;
  firstRound?: number;
  endsRound?: (roll: Roll, roundPoints: number) => boolean;
  points?: (roll: Roll) => number;
}

export interface Moment extends Throw {
  game: Game;
  roll: Roll;
  /** From 1, over the whole game. */
  number: number;
  points: number;
  roundPoints: number;
  total: number;
  endsRound: boolean;
  endsGame: boolean;
  /** Whether the program rolled again after it. */
  goesOn: boolean;
}

/** Stops where the rules or the program end the game. A crash or a limit may have cut the last throw short. */
export function replay(game: Game, model: Model): Moment[] {
  const { rules, firstRound = 1 } = model;
  const moments: Moment[] = [];
  let state: Bunco['state'] = { ...rulebook.start(rules).state, round: firstRound };
  for (const thrown of isComplete(game.record) ? game.throws : game.throws.slice(0, -1)) {
    const [roll] = rulebook.resolve(state, thrown.dice, rules).events;
    if (roll?.type !== 'roll') break;
    const points = model.points?.(roll) ?? roll.points;
    const [roundPoints, total] = [state.roundPoints + points, state.total + points];
    const endsRound = model.endsRound?.(roll, roundPoints) ?? (roll.roundEnd !== undefined || points === 0);
    state = endsRound
      ? { ...state, round: roll.round + 1, roll: 1, roundPoints: 0, total }
      : { ...state, roll: roll.roll + 1, roundPoints, total };

    const [number, endsGame] = [moments.length + 1, rulebook.turn(state, rules).kind === 'over'];
    const { entries, readings, dice, from } = thrown;
    moments.push({
      entries,
      readings,
      dice,
      from,
      game,
      roll,
      number,
      points,
      roundPoints,
      total,
      endsRound,
      endsGame,
      goesOn: number < game.throws.length,
    });
    if (endsGame) break;
  }
  return moments;
}

/** Whether the program went on where the game was over, or stopped where it wasn't. */
export function partsWays({ endsGame, goesOn, game }: Moment): boolean {
  return endsGame ? goesOn : !goesOn && game.record.ending.kind !== 'left';
}

export function scriptTo({ game, number }: Moment): Script {
  const throws = game.throws.slice(0, number);
  return { answers: throws.map(() => 'roll'), outcomes: throws.map(({ dice }) => dice.join('')) };
}
