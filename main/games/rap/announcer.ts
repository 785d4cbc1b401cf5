/** Everything that is said on air. */
import { rounded } from '../../engine/figures';
import { count, line, type Line } from '../../engine/words';
import { isolate, lettersTip, nameOf, showEndings, showFinals } from './phrases';
import { BOTH, isUnderAge, JUDGES } from './rules';
import type { Contestant, Pair, Rules, Tally, Verdict, Who } from './rules';
import type { Event } from './running-order';

type Cast = Pair<Contestant>;

const mc = (text: string) => line('announcer', text);

function introduce(cast: Cast, who: Who): string {
  const [name, age] = [nameOf(cast, who), cast[who].age];
  return who === 0
    ? `Say what's up to our first contestant, ${name}, age ${age}. Let's hear those beats!`
    : `Now stepping to the mic, contestant two is ${age} and goes by ${name}. Drop it!`;
}

function announceRhyme(cast: Cast, who: Who, { rhyme, rhymeBonus }: Tally, rules: Rules): Line[] {
  const compared = `${nameOf(cast, who)}'s lines end in ${showEndings(rhyme)}`;
  const miss = rhyme.tooShort ? "A line under three characters doesn't rhyme" : "That's no rhyme";
  const verdict = rhyme.rhymes
    ? line('good', `${compared}. That rhymes: ${count(rhymeBonus, 'bonus point')} for the quality of their jam!`)
    : line('plain', `${compared}. ${miss}, so no bonus.`);
  const tip = lettersTip(cast[who].lines, rules);
  return tip ? [verdict, line('note', tip)] : [verdict];
}

function announceAverage(cast: Cast, who: Who, { rhymeBonus, average }: Tally, rules: Rules): Line {
  const scores = cast[who].scores.join(' + ');
  const bonus = rhymeBonus > 0 ? ` + ${rhymeBonus} for the rhyme` : '';
  const working = rules.rhymeBonusOn === 'sum' ? `(${scores}${bonus}) / ${JUDGES}` : `(${scores}) / ${JUDGES}${bonus}`;
  return line('status', `${nameOf(cast, who)}'s average is ${rounded(average)}: ${working}.`);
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

export function announce(event: Event, cast: Cast, rules: Rules): Line[] {
  switch (event.type) {
    case 'welcome':
      return [mc('Yo, yo, yo! Make some noise, and welcome to Scona Rap Battle!')];
    case 'introduction':
      return [mc(introduce(cast, event.who))];
    case 'line':
      return [line(event.who === 0 ? 'first' : 'second', `${nameOf(cast, event.who)}: ${isolate(event.text)}`)];
    case 'reaction':
      return [mc(event.who === 0 ? 'Whoa, that was fire!' : 'Hot mic! Judges, this one is going to be close.')];
    case 'score': {
      const how = event.drawn ? ', drawn at random' : '';
      return [line('plain', `Judge ${event.judge} gives ${nameOf(cast, event.who)} ${event.score}${how}.`)];
    }
    case 'rhyme':
      return announceRhyme(cast, event.who, event.tally, rules);
    case 'average':
      return [announceAverage(cast, event.who, event.tally, rules)];
    case 'ageBonus':
      return [announceAgeBonus(cast, rules)];
    case 'finals': {
      const finals = BOTH.map((who) => `${nameOf(cast, who)} ${showFinals(event.verdict)[who]}`);
      return [line('status', `Final scores: ${finals.join(', ')}.`)];
    }
    case 'end':
      return [line('great', announceWinner(cast, event.verdict))];
  }
}
