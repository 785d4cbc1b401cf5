import { Playthrough } from '../../main/engine/playthrough';
import { setUp } from '../../main/engine/setup';
import { transcriptOf } from '../../main/engine/transcript';
import { games } from '../../main/games/registry';

export function play(game, answers = [], request = {}) {
  return new Playthrough(setUp(games, { game, seed: 'test', ...request })).playAll([...answers]);
}

export const linesOf = (playthrough) => transcriptOf(playthrough).trimEnd().split('\n');

/** The game as `--json` reports it. */
export function jsonOf({ game, moves }) {
  return moves.flatMap(({ events }) => events.map((event) => game.toJson(event))).filter(Boolean);
}
