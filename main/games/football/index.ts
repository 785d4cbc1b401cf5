import type { Game } from '../../engine/game';
import { sum } from '../../engine/lists';
import { splitNumbers } from '../../engine/setup';
import { percent } from '../../engine/figures';
import { assignment } from './assignment';
import { houseRules } from './house-rules';
import { narration } from './narration';
import { odds } from './odds';
import { CALLS, endsDrive, possibleYards, rulebook, yardsToGo, type Football } from './rules';
import { describe, scene, type FootballScene } from './scene';

export const football: Game<Football, FootballScene> = {
  id: 'football',
  title: 'Football',
  tagline: 'One overtime drive. Run or pass: only a touchdown wins.',
  codeLetter: 'F',
  houseRules,
  rulebook,
  narration,
  scene,
  describe,
  assignment,
  odds,

  scripting: {
    format: "each play's yards, with 0 for an incomplete pass, as in -3,0,15",
    split: splitNumbers,
    write: String,
    possible: (rules) => CALLS.flatMap((call) => possibleYards(call, rules).map(({ outcome }) => outcome)),
    // These use only yards that both calls can give, so they work whatever the class shouts.
    cases: [
      { name: 'A fourth-down touchdown', outcomes: '8,8,0,0,3,6' },
      { name: 'Goal to go', outcomes: '8,8' },
    ],
  },

  toJson(event) {
    if (event.type === 'start') return undefined;
    if (event.type === 'end') return { type: 'end', result: event.won ? 'won' : 'lost' };
    const { call, yards, after, result } = event;
    const next = endsDrive(result) ? {} : { down: after.down, toGo: yardsToGo(after) };
    return { type: 'play', call, yards, ...next, ballOn: after.ballOn };
  },

  result: ({ ending, situation }) =>
    ending === 'won' ? { text: 'Won', value: 1 } : { text: `Lost on the ${situation.ballOn}`, value: 0 },

  records: (wins) => [
    { label: 'Drives won', value: `${sum(wins)} of ${wins.length}` },
    { label: 'Win rate', value: percent(sum(wins) / wins.length, 0) },
  ],
};
