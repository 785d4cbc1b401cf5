import type { Game } from '../../engine/game';
import { sum } from '../../engine/lists';
import { splitNumbers } from '../../engine/setup';
import { assignment } from './assignment';
import { houseRules } from './house-rules';
import { narration } from './narration';
import { nameOf, showFinals } from './phrases';
import { decide, TOP_SCORE } from './rules';
import { RANDOM_SCORES, rulebook, type Rap } from './running-order';
import { FIRST_SAMPLE } from './samples';
import { describe, scene, type RapScene } from './scene';
import { sheet } from './sheet';

const sampleWithScores = (scores: string) => [...FIRST_SAMPLE, ...scores.split(' ')];

export const rap: Game<Rap, RapScene> = {
  id: 'rap',
  title: 'Rap Battle',
  tagline: 'Two contestants, two lines each. Three judges decide.',
  codeLetter: 'R',
  houseRules,
  rulebook,
  narration,
  scene,
  describe,
  assignment,
  sheet,
  takesFreeText: true,

  scripting: {
    format: `each random judge's score, from 1 to ${TOP_SCORE}, as in 88,42`,
    split: splitNumbers,
    write: String,
    possible: () => RANDOM_SCORES,
    cases: [
      {
        name: 'An age bonus that flips the winner',
        outcomes: '75,80',
        answers: sampleWithScores('80 76 random 78 80 random'),
      },
      { name: 'A tie', outcomes: '53,63', answers: sampleWithScores('55 55 random 60 60 random') },
    ],
  },

  toJson(event) {
    if (event.type === 'score')
      return { type: 'score', contestant: event.who + 1, judge: event.judge, score: event.score };
    if (event.type !== 'end') return undefined;
    const { tallies, winner } = event.verdict;
    return {
      type: 'end',
      averages: tallies.map(({ average }) => average),
      finals: tallies.map(({ final }) => final),
      winner: winner === undefined ? null : winner + 1,
    };
  },

  result({ contestants }, rules) {
    const verdict = decide(contestants, rules);
    const [ahead, behind] = verdict.winner === 1 ? ([1, 0] as const) : ([0, 1] as const);
    const finals = showFinals(verdict);
    const isTie = verdict.winner === undefined;
    const outcome = `${nameOf(contestants, ahead)} ${isTie ? 'tied with' : 'beat'} ${nameOf(contestants, behind)}`;
    return { text: `${outcome}, ${finals[ahead]} to ${finals[behind]}`, value: isTie ? 0 : 1 };
  },

  records: (decided) => [
    { label: 'Battles', value: String(decided.length) },
    { label: 'Ties', value: String(decided.length - sum(decided)) },
  ],
};
