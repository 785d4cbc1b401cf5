import { range, sum } from '../../engine/lists';
import { count } from '../../engine/words';
import type { Award, Event, Roll, Rules } from './rules';

export interface RollMark extends Roll {
  /** For each die, whether it earned points. */
  scoring: boolean[];
}

export interface BuncoScene {
  /** The round being played, or the last one once the game is over. */
  round: number;
  rounds: { round: number; rolls: RollMark[]; points: number }[];
  last?: RollMark;
  total: number;
  isOver: boolean;
  summary: { label: string; value: string }[];
}

function mark(roll: Roll): RollMark {
  return { ...roll, scoring: roll.dice.map((face) => roll.award === 'miniBunco' || face === roll.round) };
}

export function scene(events: Event[], rules: Rules): BuncoScene {
  const marks = events.filter((event) => event.type === 'roll').map(mark);
  const rounds = range(1, rules.rounds).map((round) => {
    const rolls = marks.filter((roll) => roll.round === round);
    return { round, rolls, points: sum(rolls.map(({ points }) => points)) };
  });
  const times = (award: Award) => String(marks.filter((roll) => roll.award === award).length);

  return {
    round: Math.min(marks.filter(({ roundEnd }) => roundEnd).length + 1, rules.rounds),
    rounds,
    last: marks.at(-1),
    total: marks.at(-1)?.total ?? 0,
    isOver: events.some(({ type }) => type === 'end'),
    summary: [
      { label: 'Rolls', value: String(marks.length) },
      { label: 'Buncos', value: times('bunco') },
      { label: 'Mini-Buncos', value: times('miniBunco') },
      { label: 'Best round', value: count(Math.max(...rounds.map(({ points }) => points)), 'point') },
    ],
  };
}

export function describe({ round, rounds, last, total, isOver }: BuncoScene): string {
  const position = isOver ? 'Game over.' : `Round ${round} of ${rounds.length}, rolling for ${round}s.`;
  const dice = last ? `The dice show ${last.dice.join(', ')}, for ${count(last.points, 'point')}.` : 'No roll yet.';
  return `${position} ${dice} Total score is ${total}.`;
}
