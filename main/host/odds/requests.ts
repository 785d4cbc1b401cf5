/** Requests from the Odds screen. */
import * as v from 'valibot';
import { problemWith } from '../problem';
import { query, task } from '../request';
import { Index, Nothing, Rules, Text } from '../schemas';

export const oddsRequests = {
  chooseOddsGame: task(v.object({ game: Text, rules: Rules }), ({ odds }, { game, rules }) => odds.choose(game, rules)),
  followGameInPlay: task(Nothing, ({ odds }) => odds.followGameInPlay()),
  chooseStrategy: task(Text, ({ odds }, strategy) => odds.chooseStrategy(strategy)),

  editOddsForm: task(
    v.object({ games: v.exactOptional(Text), seed: v.exactOptional(Text), mapPage: v.exactOptional(Index) }),
    ({ odds }, fields) => void Object.assign(odds.form, fields),
  ),

  hideExactOdds: task(v.boolean(), ({ odds }, isHidden) => odds.hide(isHidden)),
  exactOdds: query(Nothing, ({ odds }) => odds.exact()),
  pasteScores: task(v.string(), ({ odds }, text) => odds.pasteScores(text)),
  putBackScores: task(Nothing, ({ odds }) => odds.scores.putBack()),

  simulate: task(v.object({ games: Text, seed: Text }), ({ arcade, odds }, { games, seed }) =>
    problemWith(() => void arcade.follow(odds.simulate(games, seed))),
  ),

  cancelSimulation: task(Nothing, ({ odds }) => odds.simulations.cancel()),
  clearSimulations: task(Nothing, ({ odds }) => odds.simulations.clear()),
};
