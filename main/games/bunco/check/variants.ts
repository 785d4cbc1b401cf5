/** The changed rules and known slips that alter when a round or a game ends. */
import type { Variant } from '../../../check/judging/exam';
import { range } from '../../../engine/lists';
import { count } from '../../../engine/words';
import type { Award, Dice, Roll, Rules } from '../rules';
import { modelOf, type Bends, type Facts } from './model';

const LAST_ROUND_TRIED = 8;
const MOST_ROLLS_IN_A_ROUND = 5;
const MOST_PLAYERS = 6;

/** `found` are the bends that the program is already known to have. */
export function variantsOf(rules: Rules, found: Bends): (Variant<Dice, Facts> & { bends: Bends })[] {
  const asIf = (rule: string, what: string, more: Bends) => {
    const bends = { ...found, ...more };
    return { ...modelOf(rules, bends), rule, slip: `plays as if ${what}`, isDoubtful: more.hasPlayers, bends };
  };
  const ending = (what: string, endsRound: Bends['endsRound']) => asIf('roll-again', what, { endsRound });
  const alsoEnding = (what: string, ends: (roll: Roll, roundPoints: number) => boolean) =>
    ending(`${what} ended the round`, (roll, roundPoints) => roll.points === 0 || ends(roll, roundPoints));
  const isOneOf =
    (...awards: Award[]) =>
    (roll: Roll) =>
      awards.includes(roll.award);
  const [all, cap] = [range(1, rules.rounds), rules.buncoPoints];

  const ofRounds = [
    ...range(1, LAST_ROUND_TRIED).map((last) =>
      asIf('rounds', `there were ${count(last, 'round')}`, { rounds: range(1, last) }),
    ),
    ...[0, 2].flatMap((first) =>
      [rules.rounds, rules.rounds + first - 1].map((last) =>
        asIf('rounds', `the rounds went from ${first} to ${last}`, { rounds: range(first, Math.max(first, last)) }),
      ),
    ),
    asIf('rounds', 'the rounds went up in twos', { rounds: all.filter((round) => round % 2 === 1) }),
    asIf('rounds', 'every round were round 1', { rounds: all.map(() => 1) }),
    ...range(2, MOST_PLAYERS).flatMap((players) =>
      [all.flatMap((round) => range(1, players).map(() => round)), range(1, players).flatMap(() => all)].map((rounds) =>
        asIf('rounds', `${players} players took turns`, { rounds, hasPlayers: true }),
      ),
    ),
  ];
  const ofRolls = [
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
      ending(`every round had ${rolls} rolls`, (roll) => roll.roll === rolls),
    ]),
    ending(`a round lasted until it had ${cap} points`, (_, roundPoints) => roundPoints >= cap),
    ending('only a scoring roll ended the round', (roll) => roll.points > 0),
  ];
  return [...(found.rounds ? [] : ofRounds), ...(found.endsRound ? [] : ofRolls)];
}
