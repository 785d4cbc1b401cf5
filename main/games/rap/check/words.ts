/** Words that hint at what a question is for, or what a line announces. How the program behaves outranks them. */
import { WANTS_NAME } from '../../../check/reading/guesses';
import type { Text } from '../../../check/running/records';
import { BOTH, type Who } from '../rules';
import { NAMES } from './contestants';

const words = (list: string) => new RegExp(`(?<![a-z])(?:${list})`, 'i');

export const ASKS = {
  name: WANTS_NAME,
  age: words('age[ds]?\\b|old\\b|years|edad|años|âge|alter\\b|wie alt|idade|età|wiek|yaş|возраст|лет|年|歳|岁'),
  line: words('lines?\\b|line\\d|verse|verso|bars?\\b|lyric|l[ií]nea|ligne|zeile|linha|riga|строк|歌词|句'),
  score: words(
    'scor|judge|mark|points?\\b|rating|rate\\b|100|juez|juge|jur[yao]|juiz|punt|nota|note\\b|судь|оценк|评|分',
  ),
  list: words('three|scores|marks|s[eé]par|spaces?\\b|commas?\\b|one line'),
  official: words('judge|host|juez|juge|jur[yao]|juiz|судь|评委'),
};

export const SAYS = {
  win: words(
    'win|won\\b|champ|victor|congrat|crown|beat(?!s? ?(?::|$))|defeats|takes (?:it|the)|belt|trophy|gana|gagn|vainq|venc|vinc|gewinn|sieg|campe|kazan|wygr|remport|emporte|menang|juara|zwyci|vinn|thắng|побед|перемо|νικ|승|胜|赢|冠军|勝',
  ),
  loss: words(
    "los[et]|losing|luck\\b|sorry|runner|second place|next time|go(es|ing) (down|home)|eliminated|knocked out|not\\b|n't|would|without|but\\b|beaten|defeated|perd|pierd|verl|проигр",
  ),
  /** Between the loser's name and the winner's. */
  losesTo:
    /(falls?|fell|los(es|t)|bows?|down|yields?|second) to|(beat(en)?|\w+ed) by|no match for|perd\w+ (contra|contre)/i,
  /** Straight after a name, this makes it stand for the other contestant. */
  rivalOf: /['’]s (opponent|rival)/i,
  tie: words('tie[ds]?\\b|draw\\b|empat|égalité|unentschieden|ничья|平局|引き分け'),
  bonus: /bon[ou]|extra|boost|бонус|加分/i,
};

const NUMBERED =
  /(?:contestant|rapper|player|mc|concursante|candidat|teilnehmer)\W{0,2}(?:(?:no|number)\W{0,2})?(1|one|2|two)\b|(first|second) (?:contestant|rapper)/gi;

/** Case, spaces and punctuation are the program's to change. */
export const lettersOf = (text: string) => text.toLowerCase().replace(/\P{L}/gu, '');

export function namedIn(text: string, names: readonly string[] = NAMES): Who[] {
  const letters = lettersOf(text);
  const found = BOTH.map((who) => ({ who, at: letters.indexOf(lettersOf(names[who] ?? '?')) }));
  return found
    .filter(({ at }) => at >= 0)
    .sort((one, other) => one.at - other.at)
    .map(({ who }) => who);
}

/** By name or else by number, in the order that they come. */
export function mentionedIn(text: string, names: readonly string[] = NAMES): Who[] {
  const named = namedIn(text, names);
  const numbered = [...text.matchAll(NUMBERED)].map(([, number, ordinal]): Who =>
    /1|one|first/i.test(number ?? ordinal ?? '') ? 0 : 1,
  );
  return named.length > 0 ? named : [...new Set(numbered)];
}

/** Its words, with no number but a contestant's own. */
export const wordingOf = ({ text }: Text) =>
  (text.toLowerCase().match(/\p{L}+|(?<![\d.,])[12](?![.,]?\d)/gu) ?? []).join(' ');
