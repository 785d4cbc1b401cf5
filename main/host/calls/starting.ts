/** Calls that put a game on stage. */
import * as v from 'valibot';
import { writeCode } from '../../engine/game-code';
import { splitRules, writeRules } from '../../engine/house-rules';
import { Playthrough } from '../../engine/playthrough';
import { Refusal } from '../../engine/refusal';
import { findGame, setUp, type Setup } from '../../engine/setup';
import type { Arcade } from '../arcade';
import { change, problemWith } from './call';
import { Index, Nothing, Rules, Text } from './schemas';

/** A game that nobody chose is stored with its first answer, so that looking around leaves no trail in History. */
function deal(arcade: Arcade, setup: Setup): void {
  arcade.go('game', arcade.lay({ playthrough: new Playthrough(setup) }));
}

async function startChosen(arcade: Arcade, setup: Setup): Promise<void> {
  deal(arcade, setup);
  await arcade.table?.save();
}

export const startingCalls = {
  /** Goes to a game as it was left, finished or not. */
  visitGame: change(Text, (arcade, game) => {
    const setup = setUp(arcade.games, { game });
    const table = arcade.openGames.tableOf(setup.game);
    if (table) arcade.go('game', table);
    else deal(arcade, setup);
  }),

  newGame: change(Text, (arcade, game) => deal(arcade, setUp(arcade.games, { game }))),

  /** The same game and rules, with new luck. */
  playAgain: change(Nothing, (arcade) => {
    const setup = arcade.table?.playthrough.setup;
    if (setup) deal(arcade, setUp(arcade.games, { game: setup.game.id, rules: writeRules(setup.rules) }));
  }),

  startGame: change(
    v.object({ game: Text, seed: v.optional(Text), outcomes: v.optional(Text), rules: v.optional(Rules) }),
    (arcade, request) => problemWith(() => startChosen(arcade, setUp(arcade.games, request))),
  ),

  startCase: change(v.object({ game: Text, index: Index }), async (arcade, { game, index }) => {
    const teachingCase = findGame(arcade.games, game)?.scripting.cases[index];
    if (!teachingCase) return;
    const { outcomes, answers = [] } = teachingCase;
    const playthrough = new Playthrough(setUp(arcade.games, { game, outcomes })).playAll(answers);
    const table = arcade.lay({ playthrough });
    await table.save();
    arcade.go('game', table);
    table.show.jump(0);
    table.show.play();
  }),

  /** What the command line or the page's address asks for. A game alone resumes; anything more starts anew. */
  launch: change(
    v.object({ game: v.optional(Text), seed: v.optional(Text), outcomes: v.optional(Text), rules: v.array(Text) }),
    async (arcade, { game, seed, outcomes, rules }) => {
      const isAlone = seed === undefined && outcomes === undefined && rules.length === 0;
      if (game === undefined) {
        if (isAlone) return;
        throw new Refusal('A seed, outcomes or rules need a game to go with them.');
      }

      const setup = setUp(arcade.games, { game, seed, outcomes, rules: splitRules(rules) });
      const isByName = findGame(arcade.games, game) !== undefined;
      const open = isAlone ? arcade.openGames.unfinished(setup.game) : undefined;
      if (open && (isByName || writeCode(open.playthrough.setup) === writeCode(setup))) arcade.go('game', open);
      else if (isAlone && isByName) deal(arcade, setup);
      else await startChosen(arcade, setup);
    },
  ),
};
