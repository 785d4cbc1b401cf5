/** Calls from the Odds screen. */
import * as v from 'valibot';
import { setUp } from '../../engine/setup';
import { call, problemWith } from './call';
import { Nothing, Rules, Text } from './schemas';

export const oddsCalls = {
  chooseLabGame: call(v.object({ game: Text, rules: Rules }), ({ lab, games }, request) =>
    problemWith(() => lab.choose(setUp(games, request))),
  ),

  chooseStrategy: call(Text, ({ lab }, strategy) => lab.chooseStrategy(strategy)),

  exactOdds: call(Nothing, ({ lab }) => lab.solve()),

  simulate: call(v.object({ games: Text, seed: Text }), (arcade, { games, seed }) =>
    problemWith(() => void arcade.follow(arcade.lab.simulate(games, seed))),
  ),

  cancelSimulation: call(Nothing, ({ lab }) => lab.cancel()),
};
