/** One possession of college overtime. Every spot is counted in yards from the goal line, so gains count down. */
import type { Rulebook, Weighted } from '../../engine/game';
import { range } from '../../engine/lists';

export type Rules = {
  start: number;
  downs: number;
  distance: number;
  runMin: number;
  runMax: number;
  passChance: number;
  passMin: number;
  passMax: number;
};

export const CALLS = ['run', 'pass'] as const;
export type Call = (typeof CALLS)[number];

export interface Situation {
  down: number;
  ballOn: number;
  lineToGain: number;
}

export type PlayResult = 'touchdown' | 'firstDown' | 'nextDown' | 'turnoverOnDowns';

export interface Play {
  type: 'play';
  call: Call;
  /** As drawn, even where the goal line stopped the ball sooner. */
  yards: number;
  before: Situation;
  after: Situation;
  result: PlayResult;
}

export type Event = { type: 'start'; situation: Situation } | Play | { type: 'end'; won: boolean };

export interface Drive {
  situation: Situation;
  /** The call that is waiting for its yards. */
  call?: Call;
  ending?: 'won' | 'lost';
}

export interface Football {
  rules: Rules;
  state: Drive;
  answer: Call;
  outcome: number;
  event: Event;
}

export const GOAL_LINE = 0;
export const FARTHEST_SPOT = 99;
export const INCOMPLETE = 0;

export function yardsToGo({ ballOn, lineToGain }: Situation): number {
  return ballOn - lineToGain;
}

export function endsDrive(result: PlayResult): boolean {
  return result === 'touchdown' || result === 'turnoverOnDowns';
}

function firstDownAt(ballOn: number, rules: Rules): Situation {
  return { down: 1, ballOn, lineToGain: Math.max(ballOn - rules.distance, GOAL_LINE) };
}

function listYards(call: Call, rules: Rules): Weighted<number>[] {
  if (call === 'run') return range(rules.runMin, rules.runMax).map((outcome) => ({ outcome, weight: 1 }));

  // Each catch weighs `passChance`, so a miss has to weigh the rest of the 100 once for every catch.
  const catches = range(rules.passMin, rules.passMax).map((outcome) => ({ outcome, weight: rules.passChance }));
  const miss = { outcome: INCOMPLETE, weight: (100 - rules.passChance) * catches.length };
  return [miss, ...catches].filter(({ weight }) => weight > 0);
}

/** The solver asks at every spot on the field, and the lists depend only on the rules, so they are kept. */
const yardsByRules = new WeakMap<Rules, Record<Call, Weighted<number>[]>>();

/** Every gain that a call can make, from worst to best, each with its share of the chances. */
export function possibleYards(call: Call, rules: Rules): Weighted<number>[] {
  const lists = yardsByRules.get(rules) ?? { run: listYards('run', rules), pass: listYards('pass', rules) };
  yardsByRules.set(rules, lists);
  return lists[call];
}

/** The order of these tests matters: a touchdown or a first down counts even on the last down. */
function moveBall(before: Situation, yards: number, rules: Rules): { after: Situation; result: PlayResult } {
  const { down, lineToGain } = before;
  const ballOn = Math.min(before.ballOn - yards, FARTHEST_SPOT);

  if (ballOn <= GOAL_LINE) return { result: 'touchdown', after: { down, ballOn: GOAL_LINE, lineToGain } };
  if (ballOn <= lineToGain) return { result: 'firstDown', after: firstDownAt(ballOn, rules) };
  if (down === rules.downs) return { result: 'turnoverOnDowns', after: { down, ballOn, lineToGain } };
  return { result: 'nextDown', after: { down: down + 1, ballOn, lineToGain } };
}

export const rulebook: Rulebook<Football> = {
  start(rules) {
    const situation = firstDownAt(rules.start, rules);
    return { state: { situation }, events: [{ type: 'start', situation }] };
  },

  turn({ call, ending }, rules) {
    if (ending) return { kind: 'over' };
    return call ? { kind: 'chance', outcomes: possibleYards(call, rules) } : { kind: 'ask' };
  },

  answer({ situation }, call) {
    return { state: { situation, call }, events: [] };
  },

  resolve({ situation: before, call }, yards, rules) {
    if (!call) throw new Error('A play needs a call first.');
    const { after, result } = moveBall(before, yards, rules);
    const play: Play = { type: 'play', call, yards, before, after, result };
    if (!endsDrive(result)) return { state: { situation: after }, events: [play] };

    const won = result === 'touchdown';
    return { state: { situation: after, ending: won ? 'won' : 'lost' }, events: [play, { type: 'end', won }] };
  },
};
