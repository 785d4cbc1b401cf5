/** Requests that put a game on stage. */
import * as v from 'valibot';
import { readCode, writeCode } from '../../engine/game-code';
import { changedRules, splitRules } from '../../engine/house-rules';
import { Playthrough } from '../../engine/playthrough';
import { attempt, Refusal } from '../../engine/refusal';
import { findGame, setUp, withNewLuck, type GameRequest, type Setup } from '../../engine/setup';
import { readResultCode } from '../../games/season/codes';
import type { Features } from '../features';
import { problemWith } from '../problem';
import { change, query, task } from '../request';
import { RulesEdit } from '../rules-form';
import { Index, Nothing, Rules, Text } from '../schemas';

/** The command takes any text as a seed. In a form, a code there is a slip, and would give other luck. */
function checkSeed({ games }: Features, seed = ''): void {
  const code = /\p{Dash}/u.test(seed) ? attempt(() => readCode(games, seed)) : undefined;
  const text = 'That is a game code, not a seed. Choose "Start from a code" for it.';
  if (code && !(code instanceof Refusal)) throw new Refusal(text, { fields: ['seed'] });
}

function setUpFromForm(features: Features, request: GameRequest): Setup {
  checkSeed(features, request.seed);
  if (readResultCode(request.game.replace(/[^a-z\d]/gi, '')))
    throw new Refusal('That is a result code. It goes into the list in Contest.');
  return setUp(features.games, request);
}

export const startingRequests = {
  /** Goes to a game as it was left, finished or not. */
  visitGame: change(Text, ({ games, play }, game) => {
    const setup = setUp(games, { game });
    const open = play.latestOf(setup.game);
    if (open) play.show(open);
    else play.deal(setup);
  }),

  /** Goes on with a game unless it is over, so that an untouched one keeps its code and its rules. */
  playGame: change(Text, ({ games, play }, game) => {
    const setup = setUp(games, { game });
    const open = play.unfinished(setup.game);
    if (open) play.show(open);
    else play.deal(setup);
  }),

  newGame: change(Text, ({ games, play }, game) => void play.deal(setUp(games, { game }))),

  playAgain: change(Nothing, ({ play }) => {
    if (play.current) play.deal(withNewLuck(play.current.playthrough.setup));
  }),

  startGame: change(
    v.object({ game: Text, seed: v.optional(Text), outcomes: v.optional(v.string()), rules: v.optional(Rules) }),
    (features, request) => problemWith(() => features.play.deal(setUpFromForm(features, request)).save()),
  ),

  editSetupRules: task(RulesEdit, ({ unsent }, edit) => unsent.setupRules.edit(edit)),
  editSetupBox: task(
    v.object({ field: v.picklist(['seed', 'outcomes']), text: v.string() }),
    ({ unsent }, { field, text }) => unsent.setupBox(field).set(text || undefined),
  ),

  startFromSetup: change(Nothing, (features) =>
    problemWith(async () => {
      if (features.arcade.dialog !== 'setup') return;
      const setup = setUpFromForm(features, features.unsent.setupRequest);
      // Which form is meant depends on the game on stage, and that is about to change.
      const forgotten = features.unsent.forgetSetup();
      await Promise.all([features.play.deal(setup).save(), forgotten]);
    }),
  ),

  /** What a code stands for, as it is typed. One that is cut short can be a good code for other rules. */
  describeCode: query(Text, ({ games }, code) => {
    const setup = attempt(() => setUp(games, { game: code }));
    if (setup instanceof Refusal) return undefined;
    const changes = changedRules(setup.game.houseRules, setup.rules).map(({ label, value }) => `${label}: ${value}`);
    return `${setup.game.title}. ${changes.join('. ') || "The handout's rules"}.`;
  }),

  startCase: change(v.object({ game: Text, index: Index }), async ({ games, play }, { game, index }) => {
    const teachingCase = findGame(games, game)?.scripting.cases[index];
    if (!teachingCase) return;
    const { outcomes, answers = [] } = teachingCase;
    const open = play.open({ playthrough: new Playthrough(setUp(games, { game, outcomes })).playAll(answers) });
    await open.save();
    play.show(open).playback.jump(0);
    open.playback.play();
  }),

  /** What the command line or the page's address asks for. A game alone resumes; anything more starts anew. */
  launch: change(
    v.object({ game: v.optional(Text), seed: v.optional(Text), outcomes: v.optional(Text), rules: v.array(Text) }),
    async ({ games, play }, { game, seed, outcomes, rules }) => {
      const isAlone = seed === undefined && outcomes === undefined && rules.length === 0;
      if (game === undefined) {
        if (isAlone) return;
        throw new Refusal('A seed, outcomes or rules need a game to go with them.');
      }

      const setup = setUp(games, { game, seed, outcomes, rules: splitRules(rules) });
      const isByName = isAlone && findGame(games, game) !== undefined;
      const open = isByName ? await play.lastSeen(setup.game) : play.unfinished(setup.game);
      if (open && (isByName || (isAlone && writeCode(open.playthrough.setup) === writeCode(setup)))) play.show(open);
      else if (isByName) play.deal(setup);
      else await play.deal(setup).save();
    },
  ),
};
