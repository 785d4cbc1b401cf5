import type { Narration } from '../../engine/game';
import { Refusal } from '../../engine/refusal';
import { count, line, type Line, plainWord } from '../../engine/words';
import {
  CALLS,
  endsDrive,
  GOAL_LINE,
  INCOMPLETE,
  yardsToGo,
  type Football,
  type Play,
  type Rules,
  type Situation,
} from './rules';
import { drawField } from './text-field';

export function status(situation: Situation): string {
  return `Down ${situation.down}. ${count(yardsToGo(situation), 'yard')} to go. Ball on the ${situation.ballOn}.`;
}

const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th'];

/** As in "3rd & 4". */
export function downAndDistance(situation: Situation): string {
  return `${ORDINALS[situation.down - 1]} & ${situation.lineToGain === GOAL_LINE ? 'goal' : yardsToGo(situation)}`;
}

function statusWithField(situation: Situation, rules: Rules): Line[] {
  return [line('status', status(situation)), line('drawing', drawField(situation, rules))];
}

function tellPlay({ call, yards }: Play): Line {
  if (call === 'pass') {
    if (yards === INCOMPLETE) return line('bad', 'Pass incomplete. No gain.');
    return line('good', `Pass complete for ${count(yards, 'yard')}.`);
  }
  if (yards > 0) return line('good', `Run for ${count(yards, 'yard')}.`);
  return line('bad', yards < 0 ? `Run for a loss of ${count(-yards, 'yard')}.` : 'Run for no gain.');
}

export function ending(won: boolean): string {
  return won ? 'Touchdown! You won.' : 'Turnover on downs. You lost.';
}

/** It needs no state but for a recap, so a season can tell its drives with it. */
export const narration = {
  question: () => 'Run or pass? (r/p)',

  read: (text: string) => {
    const word = plainWord(text);
    const call = CALLS.find((name) => word === name || word === name.charAt(0));
    if (!call) throw new Refusal('Type r to run or p to pass.');
    return call;
  },

  tell(event, _state: unknown, rules) {
    if (event.type === 'start') return statusWithField(event.situation, rules);
    if (event.type === 'end') return [line(event.won ? 'great' : 'bad', ending(event.won))];
    if (endsDrive(event.result)) return [tellPlay(event)];
    const firstDown = event.result === 'firstDown' ? [line('great', 'First down!')] : [];
    return [tellPlay(event), ...firstDown, ...statusWithField(event.after, rules)];
  },

  timing: (event) => (event.type === 'play' ? { motion: event.call === 'run' ? 850 : 1050 } : {}),

  recap: ({ situation }, rules) => statusWithField(situation, rules),

  help: (rules) => [
    `You start on the ${rules.start}-yard line, and only a touchdown wins.`,
    `A run (r) gains ${rules.runMin} to ${rules.runMax} yards.`,
    `A pass (p) is caught ${rules.passChance}% of the time, for ${rules.passMin} to ${rules.passMax} yards.`,
    `Gain ${count(rules.distance, 'yard')} within ${count(rules.downs, 'down')} to earn a new set, or you lose.`,
  ],
} satisfies Narration<Football>;
