/** Requests from the Odds screen. */
import * as v from 'valibot';
import { setUp } from '../../engine/setup';
import { problemWith, query, task } from '../request';
import { Nothing, Rules, Text } from '../schemas';

export const oddsRequests = {
  chooseOddsGame: task(v.object({ game: Text, rules: Rules }), ({ odds, games }, request) =>
    problemWith(() => odds.choose(setUp(games, request))),
  ),

  chooseStrategy: task(Text, ({ odds }, strategy) => odds.chooseStrategy(strategy)),

  exactOdds: query(Nothing, ({ odds }) => odds.solve()),

  simulate: task(v.object({ games: Text, seed: Text }), ({ arcade, odds }, { games, seed }) =>
    problemWith(() => void arcade.follow(odds.simulate(games, seed))),
  ),

  cancelSimulation: task(Nothing, ({ odds }) => odds.cancel()),
};
