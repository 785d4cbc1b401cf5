/** Looks for a changed rule or a known slip that the program plays by. */
import { bestBy, range } from '../../../engine/lists';
import { count } from '../../../engine/words';
import type { Award, Roll, Rules } from '../rules';
import { fitOf } from './fit';
import { partsWays, replay, type Game, type Model } from './replay';

const GAMES_TO_TRY = 300;
const LAST_ROUND_TRIED = 8;
const MOST_ROLLS_IN_A_ROUND = 5;
const CLEARLY_BETTER = 0.3;

export interface Variant extends Model {
  rule: 'rounds' | 'roll-again' | 'match-points' | 'mini-bunco';
  slip: string;
}

function variantsOf(rules: Rules): Variant[] {
  const asIf = (rule: Variant['rule'], what: string, model: Partial<Model>): Variant => ({
    rule,
    slip: `plays as if ${what}`,
    rules,
    ...model,
  });
  const alsoEnding = (what: string, ends: (roll: Roll, roundPoints: number) => boolean) =>
    asIf('roll-again', `${what} ended the round`, {
      endsRound: (roll, roundPoints) => roll.points === 0 || ends(roll, roundPoints),
    });
  const isOneOf =
    (...awards: Award[]) =>
    (roll: Roll) =>
      awards.includes(roll.award);
  const forMatches = (what: string, points: (roll: Roll) => number) =>
    asIf('match-points', what, { points: (roll) => (roll.award === 'matches' ? points(roll) : roll.points) });
  const cap = rules.buncoPoints;

  return [
    ...range(1, LAST_ROUND_TRIED).map((rounds) =>
      asIf('rounds', `there were ${count(rounds, 'round')}`, { rules: { ...rules, rounds } }),
    ),
    ...[0, 2].flatMap((firstRound) =>
      [rules.rounds, rules.rounds + firstRound - 1].map((rounds) =>
        asIf('rounds', `the rounds went from ${firstRound} to ${rounds}`, { firstRound, rules: { ...rules, rounds } }),
      ),
    ),
    alsoEnding('a mini-Bunco', isOneOf('miniBunco')),
    alsoEnding('a Bunco', isOneOf('bunco')),
    alsoEnding('any three of a kind', isOneOf('bunco', 'miniBunco')),
    alsoEnding('one or two matches', isOneOf('matches')),
    alsoEnding('a single match', (roll) => roll.points === 1),
    alsoEnding('every roll', () => true),
    alsoEnding(`reaching ${cap} points`, (_, roundPoints) => roundPoints >= cap),
    alsoEnding(`passing ${cap} points`, (_, roundPoints) => roundPoints > cap),
    ...range(2, MOST_ROLLS_IN_A_ROUND).flatMap((rolls) => [
      alsoEnding(`roll ${rolls}`, (roll) => roll.roll === rolls),
      asIf('roll-again', `every round had ${rolls} rolls`, { endsRound: (roll) => roll.roll === rolls }),
    ]),
    asIf('roll-again', `a round lasted until it had ${cap} points`, {
      endsRound: (_, roundPoints) => roundPoints >= cap,
    }),
    asIf('roll-again', 'only a scoring roll ended the round', { endsRound: (roll) => roll.points > 0 }),
    asIf('mini-bunco', 'a mini-Bunco scored nothing', {
      points: (roll) => (roll.award === 'miniBunco' ? 0 : roll.points),
    }),
    forMatches('each match were worth 2', (roll) => 2 * roll.points),
    forMatches("each match were worth the round's number", (roll) => roll.round * roll.points),
    forMatches('two matches were worth 1', () => 1),
  ];
}

const misfits = (games: Game[], model: Model) => games.filter((game) => replay(game, model).some(partsWays)).length;

/** It has to explain when most of the wrong games end, or clearly more of the printed numbers. */
export function findVariant(all: Game[], rules: Rules): Variant | undefined {
  const games = all.slice(0, GAMES_TO_TRY);
  const [wrong, fit] = [misfits(games, { rules }), fitOf(games, { rules }).score];
  const finalists = variantsOf(rules)
    .map((variant) => ({ variant, wrong: misfits(games, variant) }))
    .filter((finalist) =>
      finalist.variant.rule === 'match-points' ? finalist.wrong === 0 : 2 * finalist.wrong < wrong,
    )
    .map((finalist) => ({ ...finalist, fit: fitOf(games, finalist.variant).score }))
    .filter((finalist) => finalist.fit > fit + (finalist.wrong < wrong ? 0 : CLEARLY_BETTER));
  return bestBy(finalists, (finalist) => finalist.fit)?.variant;
}
