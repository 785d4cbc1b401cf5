/** Requests from the Odds screen. */
import * as v from 'valibot';
import { ColumnPick } from '../picked-columns';
import { problemWith } from '../problem';
import { query, task } from '../request';
import { RulesEdit } from '../rules-form';
import { Nothing, Text } from '../schemas';
import { OddsFields } from './explorer';

export const oddsRequests = {
  chooseOddsGame: task(RulesEdit, ({ odds }, edit) => odds.choose(edit)),
  followGameInPlay: task(Nothing, ({ odds }) => odds.followGameInPlay()),
  chooseStrategy: task(Text, ({ odds }, strategy) => odds.chooseStrategy(strategy)),

  editOddsForm: task(OddsFields, ({ odds }, fields) => odds.set(fields)),
  hideExactOdds: task(v.boolean(), ({ odds }, isHidden) => odds.set({ isHidden })),
  exactOdds: query(Nothing, ({ odds }) => odds.exact()),
  pasteScores: task(v.string(), ({ odds }, text) => odds.pasteScores(text)),
  pickScoreColumn: task(ColumnPick, ({ odds }, columns) => odds.scores.pickColumns(columns)),

  simulate: task(v.object({ games: Text, seed: Text }), ({ arcade, odds }, { games, seed }) =>
    problemWith(() => void arcade.follow(odds.simulate(games, seed))),
  ),

  cancelSimulation: task(Nothing, ({ odds }) => odds.simulations.cancel()),
  clearSimulations: task(Nothing, ({ odds }) => odds.clearSimulations()),
};
