import { Playthrough } from '../../main/engine/playthrough';
import { setUp } from '../../main/engine/setup';
import { season } from '../../main/games/season';
import { bestCall } from '../../main/games/season/review';

export const SEED = 'BCDFGH';

export const bestPlay = ({ state: { current } }) => bestCall(current.opponent, current.drive.situation);

/** Calls that follow the bits of `number`, over and over. */
export const patterned = (number) => (game) => ((number >> (game.moves.length % 12)) & 1 ? 'pass' : 'run');

/** Gives the finished playthrough, and its last line of JSON. */
export function playSeason(nextCall, seed = SEED) {
  let game = new Playthrough(setUp([season], { game: 'season', seed }));
  while (!game.isOver) game = game.play(nextCall(game));
  return { game, ...season.toJson(game.moves.at(-1).events.at(-1), game.setup.seed) };
}
