import type { Narration } from '../../engine/game';
import { Refusal } from '../../engine/refusal';
import { count, line, type Line, plainWord } from '../../engine/words';
import { CALLS, endsDrive, INCOMPLETE, yardsToGo, type Football, type Play, type Rules, type Situation } from './rules';
import { drawField } from './text-field';

export function status(situation: Situation): string {
  return `Down ${situation.down}. ${count(yardsToGo(situation), 'yard')} to go. Ball on the ${situation.ballOn}.`;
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

export const narration: Narration<Football> = {
  question: () => 'Run or pass? (r/p)',

  read(text) {
    const word = plainWord(text);
    const call = CALLS.find((name) => word === name || word === name.charAt(0));
    if (!call) throw new Refusal('Type r to run or p to pass.');
    return call;
  },

  tell(event, _state, rules) {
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
};
