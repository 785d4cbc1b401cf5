/** Words that hint at what a question is for, or what a line announces. How the program behaves outranks them. */
import { OFFERS_YES_OR_NO } from '../../../check/reading/guesses';
import type { Who } from '../rules';

const words = (list: string) => new RegExp(`(?<![a-z])(?:${list})`, 'i');

export const ASKS = {
  name: words('names?\\b|handle|alias|call you|who is|who are|nombre|nom\\b|nome|heißt|naam|imię|имя|зовут|名'),
  age: words('age[ds]?\\b|old\\b|years|edad|años|âge|alter\\b|wie alt|idade|età|wiek|yaş|возраст|лет|年|歳|岁'),
  line: words('lines?\\b|line\\d|verse|verso|bars?\\b|lyric|l[ií]nea|ligne|zeile|linha|riga|строк|歌词|句'),
  score: words(
    'scor|judge|mark|points?\\b|rating|rate\\b|100|juez|juge|jur[yao]|juiz|punt|nota|note\\b|судь|оценк|评|分',
  ),
  list: words('three|scores|marks|s[eé]par|spaces?\\b|commas?\\b|one line'),
  official: words('judge|host|juez|juge|jur[yao]|juiz|судь|评委'),
  enter:
    /(press|hit|push|tap|smash)\W+(the )?(enter|return|any)|\benter\W+(to|when|for)\b|[[(<]enter|entrée|\bintro\b/i,
  thenEnter: /\b(and|then)\W+(press|hit|push|tap)|\b(enter|return)\W+(after|when (you\W+(are|re) )?(done|finished))/i,
  choice: OFFERS_YES_OR_NO,
};

const HOW_MANY: [RegExp, string][] = [
  [/(how many|number of) judges/i, '3'],
  [/(how many|number of) (contestants|rappers|players|lines)/i, '2'],
  [/(how many|number of) (rounds|battles)/i, '1'],
];

export const amountAskedFor = (prompt: string) => HOW_MANY.find(([pattern]) => pattern.test(prompt))?.[1];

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
  bonus: /bon[ou]|extra|бонус/i,
};

const NUMBERED =
  /(?:contestant|rapper|player|mc|concursante|candidat|teilnehmer)\W{0,2}(?:(?:no|number)\W{0,2})?(1|one|2|two)\b|(first|second) (?:contestant|rapper)/gi;

/** Case, spaces and punctuation are the program's to change. */
export const lettersOf = (text: string) => text.toLowerCase().replace(/\P{L}/gu, '');

export function namedIn(text: string, names: readonly string[]): Who[] {
  const letters = lettersOf(text);
  const found = ([0, 1] as const).map((who) => ({ who, at: letters.indexOf(lettersOf(names[who] ?? '?')) }));
  return found
    .filter(({ at }) => at >= 0)
    .sort((one, other) => one.at - other.at)
    .map(({ who }) => who);
}

/** By name or else by number, in the order that they come. */
export function mentionedIn(text: string, names: readonly string[]): Who[] {
  const named = namedIn(text, names);
  const numbered = [...text.matchAll(NUMBERED)].map(([, number, ordinal]): Who =>
    /1|one|first/i.test(number ?? ordinal ?? '') ? 0 : 1,
  );
  return named.length > 0 ? named : [...new Set(numbered)];
}
