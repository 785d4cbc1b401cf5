/** Everything that is said on air. */
import { rounded } from '../../engine/figures';
import { count, line, type Line } from '../../engine/words';
import { introduce, react, welcome } from './patter';
import { isolate, lettersTip, nameOf, showEndings, showFinals } from './phrases';
import { BOTH, isUnderAge, JUDGES } from './rules';
import type { Contestant, Pair, Rules, Tally, Verdict, Who } from './rules';
import type { Event } from './running-order';

type Cast = Pair<Contestant>;

const mc = (text: string) => line('announcer', text);

function announceRhyme(cast: Cast, who: Who, { rhyme, rhymeBonus }: Tally, rules: Rules): Line[] {
  const compared = `${nameOf(cast, who)}'s lines end in ${showEndings(rhyme)}`;
  const miss = rhyme.tooShort ? "A line under three characters doesn't rhyme" : "That's no rhyme";
  const verdict = rhyme.rhymes
    ? line('good', `${compared}. That rhymes: ${count(rhymeBonus, 'bonus point')} for the quality of their jam!`)
    : line('plain', `${compared}. ${miss}, so no bonus.`);
  const tip = lettersTip(cast[who].lines, rules);
  return tip ? [verdict, line('note', tip)] : [verdict];
}

export function workingOf(scores: number[], { rhymeBonus }: Tally, rules: Rules, bonusName: string): string {
  const [added, bonus] = [scores.join(' + '), rhymeBonus > 0 ? ` + ${rhymeBonus} ${bonusName}` : ''];
  return rules.rhymeBonusOn === 'sum' ? `(${added}${bonus}) / ${JUDGES}` : `(${added}) / ${JUDGES}${bonus}`;
}

function announceAverage(cast: Cast, who: Who, tally: Tally, rules: Rules): Line {
  const working = workingOf(cast[who].scores, tally, rules, 'for the rhyme');
  return line('status', `${nameOf(cast, who)}'s average is ${rounded(tally.average)}: ${working}.`);
}

function announceAgeBonus(cast: Cast, rules: Rules): Line {
  const [younger, alsoYounger] = BOTH.filter((who) => isUnderAge(cast[who], rules));
  if (younger === undefined) return line('plain', `Both are ${rules.adultAge} or older, so there is no age bonus.`);
  if (alsoYounger !== undefined) return line('plain', `Both are under ${rules.adultAge}, so there is no age bonus.`);
  const bonus = `an age bonus of ${count(rules.ageBonus, 'point')}`;
  return line('good', `Only ${nameOf(cast, younger)} is under ${rules.adultAge}, and gets ${bonus}.`);
}

export function announceWinner(cast: Cast, { winner }: Verdict): string {
  return winner === undefined ? "It's a tie! Give it up for them both!" : `${nameOf(cast, winner)} wins the battle!`;
}

export function announce(event: Event, cast: Cast, rules: Rules, seed: string): Line[] {
  switch (event.type) {
    case 'welcome':
      return [mc(welcome(seed))];
    case 'introduction':
      return [mc(introduce(seed, event.who, nameOf(cast, event.who), cast[event.who].age))];
    case 'line':
      return [line(event.who === 0 ? 'first' : 'second', `${nameOf(cast, event.who)}: ${isolate(event.text)}`)];
    case 'reaction':
      return [mc(react(seed, event.who))];
    case 'score': {
      const how = event.drawn ? ', drawn at random' : '';
      return [line('plain', `Judge ${event.judge} gives ${nameOf(cast, event.who)} ${event.score}${how}.`)];
    }
    case 'rhyme':
      return rules.rhymeBonus > 0 ? announceRhyme(cast, event.who, event.tally, rules) : [];
    case 'average':
      return [announceAverage(cast, event.who, event.tally, rules)];
    case 'ageBonus':
      return rules.ageBonus > 0 ? [announceAgeBonus(cast, rules)] : [];
    case 'finals': {
      const finals = BOTH.map((who) => `${nameOf(cast, who)} ${showFinals(event.verdict)[who]}`);
      return [line('status', `Final scores: ${finals.join(', ')}.`)];
    }
    case 'end':
      return [line('great', announceWinner(cast, event.verdict))];
  }
}
