import type { Narration } from '../../engine/game';
import { count } from '../../engine/words';
import { announce } from './announcer';
import { readAnswer } from './answers';
import { nameOf } from './phrases';
import { TOP_SCORE, type Rules } from './rules';
import { mayDrawScore, nextQuestion, type Rap } from './running-order';

const rhymeRule = ({ rhyme, rhymeBonus, rhymeBonusOn }: Rules) =>
  `Two lines that end in the same three ${rhyme === 'exact' ? 'characters' : 'letters or digits'} rhyme, ` +
  `which adds ${count(rhymeBonus, 'point')} to the ${rhymeBonusOn} of the scores.`;

const ageRule = ({ adultAge, ageBonus }: Rules) =>
  `If just one contestant is under ${adultAge}, their average gains ${count(ageBonus, 'point')}.`;

export const narration: Narration<Rap> = {
  question(battle) {
    const question = nextQuestion(battle);
    const { about, who, number } = question;
    if (about === 'name' || about === 'age') return `Contestant ${who + 1}, what is your ${about}?`;
    const name = nameOf(battle.contestants, who);
    if (about === 'line') return `${name}, what is line ${number} of your rap?`;
    return `Judge ${number}'s score for ${name}? (0 to ${TOP_SCORE}${mayDrawScore(question) ? ', or random' : ''})`;
  },

  read: (text, battle) => readAnswer(text, nextQuestion(battle)),

  tell: (event, battle, rules, seed) => announce(event, battle.contestants, rules, seed),

  timing: ({ type }) => (type === 'welcome' || type === 'score' ? {} : { pause: 1000 }),

  recap: () => [],

  help: (rules) => [
    'Off air, two contestants each give a name, an age and two lines of rap.',
    `After the show, three judges score each one out of ${TOP_SCORE}. For the third judge, random draws a score.`,
    ...(rules.rhymeBonus > 0 ? [rhymeRule(rules)] : []),
    ...(rules.ageBonus > 0 ? [ageRule(rules)] : []),
    'The higher final score wins.',
  ],
};
