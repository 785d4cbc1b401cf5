/** Answers worth trying at a question. Words are only hints here: what the program does with each answer decides. */
import { distinct } from '../../engine/lists';
import type { Question } from '../running/records';

/** An answer that no menu takes, to learn how the program turns one down. */
export const NONSENSE = 'zzq';
const MOST_OPTIONS = 14;
const MENU_LINES = 10;

const YES = ['y', 'yes', 's', 'si', 'sí', 'sim', 'o', 'oui', 'j', 'ja', 'д', 'да', 'e', 'evet', '是', 'roll', 'play'];
const WANTS_ENTER =
  /(press|hit|push|tap|smash)\W+(the )?(enter|return|any)|enter\W+(to|for|=)|\[enter|blank|default|entrée|intro\b|eingabe|回车/i;
const WANTS_NAME = /name|nombre|\bnom\b|\bnome\b|team|имя|名/i;
const USUAL_CHOICE = /normal|standard|classic|official|regular/i;

export const ASKS_TO_PLAY_AGAIN =
  /(play|go|try) again|another (game|drive|battle|go|match)|new game|one more game|re(start|match|play)|run it back|otra (vez|partida|batalla)|de nuevo|rejouer|noch ?(mal|ein spiel)|novamente|de novo|ancora|tekrar|ещё раз|еще раз|снова|再(玩|来)|もう一/i;
export const OFFERS_YES_OR_NO =
  /\by(es)?\W*(\/|or)\W*no?\b|[[(]\s*\p{L}{1,4}\s*\/\s*(n|non?|nein|não|h|hayır|н|нет|否)\s*[\])]/iu;

const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match.slice(1).join(''));

/** What the question itself offers: quoted or bracketed words, either side of a slash, lone letters and menu numbers. */
export function optionsIn(lines: string[]): string[] {
  const menu = lines.slice(-MENU_LINES);
  const usualFirst = [...menu.filter((line) => USUAL_CHOICE.test(line)), ...menu];
  const numbers = usualFirst.flatMap((line) => matches(line, /(?<![\d.])(\d)(?=\s*[).:\]=,/-]| (?:for|to|or)\b)/g));
  const last = lines.at(-1) ?? '';
  const marked = (text: string) => [
    ...matches(text, /(\p{L}+)\s*\/|\/\s*(\p{L}+)|['"“‘«([<](\p{L}+)(?=['"”’»)\]>])/gu),
    ...matches(text, /(?<![\p{L}\d'’])(\p{L})(?![\p{L}\d'’])/gu),
  ];
  const words = matches(last, /(\p{L}{2,})/gu).map((word) => word.toLowerCase());
  const found = [...marked(last), ...numbers, ...menu.flatMap(marked), ...words];
  return distinct(found.flatMap((option) => [option.toLowerCase(), option])).slice(0, MOST_OPTIONS * 2);
}

/** The likeliest first. */
export function guessesFor({ keys }: Question, lines: string[]): string[] {
  if (keys) return distinct(keys.flatMap((key) => (key.startsWith('Key') ? ['r', 'p', 'space'] : [key])));
  const last = lines.at(-1) ?? '';
  const options = optionsIn(lines);
  const offered = optionsIn([last]);
  return distinct([
    ...(WANTS_ENTER.test(last) ? [''] : []),
    ...(WANTS_NAME.test(last) ? ['Sam'] : []),
    ...YES.filter((word) => offered.includes(word) && (word.length > 1 || /\/|\bn\b/i.test(last))),
    ...options.filter((option) => /\d/.test(option)),
    'y',
    'yes',
    ...options.slice(0, MOST_OPTIONS),
    ...['Sam', '', '1', 'r', 'Y', 'n', 'no', 'q', '0', '2', '20'],
  ]);
}
