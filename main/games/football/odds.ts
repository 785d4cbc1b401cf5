import type { Prospect, WinOdds } from '../../engine/game';
import { sum } from '../../engine/lists';
import { percent, rounded } from '../../engine/figures';
import { count } from '../../engine/words';
import { CALLS, yardsToGo, type Football, type Play } from './rules';

const reachesTheLine = ({ result }: Play) => Number(result === 'touchdown' || result === 'firstDown');

/** The reasons that a coach might give, strongest first. The first that favours the better call is the one given. */
const REASONS: { measure: (play: Play) => number; show: (mean: number) => string; claim: (shown: string) => string }[] =
  [
    {
      measure: ({ result }) => Number(result === 'touchdown'),
      show: (chance) => percent(chance, 0),
      claim: (shown) => `scores right now ${shown} of the time`,
    },
    {
      measure: reachesTheLine,
      show: (chance) => percent(chance, 0),
      claim: (shown) => `reaches the line to gain ${shown} of the time`,
    },
    {
      measure: ({ before, after }) => before.ballOn - after.ballOn,
      show: rounded,
      claim: (shown) => `gains ${count(Number(shown), 'yard')} on average`,
    },
    {
      measure: ({ yards }) => Number(yards > 0),
      show: (chance) => percent(chance, 0),
      claim: (shown) => `moves the ball forward ${shown} of the time`,
    },
  ];

function mean({ branches }: Prospect<Football>, measure: (play: Play) => number): number {
  return sum(
    branches.flatMap(({ chance, events }) => events.map((e) => (e.type === 'play' ? chance * measure(e) : 0))),
  );
}

export const odds: WinOdds<Football> = {
  goal: 'win',
  calls: [...CALLS],
  key: ({ situation }) => `${situation.down} ${situation.ballOn} ${situation.lineToGain}`,
  reward: (event) => (event.type === 'end' && event.won ? 1 : 0),
  axes: ['Down', 'Ball on', 'Yards to go'],
  locate: ({ situation }) => [situation.down, situation.ballOn, yardsToGo(situation)],

  explain(better, worse) {
    // Otherwise a pass on second and 1 reads as the coach's own mistake.
    const givesUpAFirstDown = mean(worse, reachesTheLine) > mean(better, reachesTheLine) + 0.05;
    const trade = givesUpAFirstDown ? ` That is worth more than the ${worse.call}'s better shot at a first down.` : '';
    for (const { measure, show, claim } of REASONS) {
      const [ours, theirs] = [mean(better, measure), mean(worse, measure)];
      if (ours > theirs && show(ours) !== show(theirs)) {
        return `A ${better.call} is better here: it ${claim(show(ours))}, against ${show(theirs)} for a ${worse.call}.${trade}`;
      }
    }
    return `A ${better.call} is better here: it tends to leave the ball in a better spot for the plays to come.`;
  },
};
