/** Answers worth trying at a question. Words are only hints here: what the program does with each answer decides. */
import { distinct } from '../../engine/lists';
import type { Question } from '../running/records';

/** An answer that no menu takes, to learn how the program turns one down. */
export const NONSENSE = 'zzq';
/** Answers that may end a program. */
export const WAYS_OUT = ['n', 'no', 'q', '0'];
const MOST_OPTIONS = 14;
const MENU_LINES = 10;

const YES = ['y', 'yes', 's', 'si', 'sí', 'sim', 'o', 'oui', 'j', 'ja', 'д', 'да', 'e', 'evet', '是', 'roll', 'play'];
const USUAL_CHOICE = /normal|standard|classic|official|regular/i;
const WANTS_ONE = /(how many|number of) (\w+ )?(games|players|people|humans|battles)/i;

export const WANTS_ENTER =
  /(press|hit|push|tap|smash)\W+(the )?(enter|return|any)|\benter\W+(to|when|for)\b|enter\s*=|[[(<]enter|entrée|\bintro\b|eingabe|回车/i;
export const HAS_DEFAULT = /blank|default/i;
export const WANTS_NAME =
  /(?<![a-z])((nick|user)?names?\b|handle|alias|call you|who is|who are|nombre|nom\b|nome|heißt|naam|imię|имя|зовут|名)/i;
export const ASKS_TO_PLAY_AGAIN =
  /(play|go|try) again|another (game|drive|battle|go|match)|new game|one more game|re(start|match|play)|run it back|otra (vez|partida|batalla)|de nuevo|rejouer|noch ?(mal|ein spiel)|novamente|de novo|ancora|tekrar|ещё раз|еще раз|снова|再(玩|来)|もう一/i;
export const OFFERS_YES_OR_NO =
  /\by(es)?\W*(\/|or)\W*no?\b|[[(]\s*\p{L}{1,4}\s*\/\s*(n|non?|nein|não|h|hayır|н|нет|否)\s*[\])]/iu;

const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match.slice(1).join(''));
const inBothCases = (options: string[]) => distinct(options.flatMap((option) => [option.toLowerCase(), option]));
const wordsIn = (line: string) => matches(line.toLowerCase(), /(\p{L}{2,})/gu);

/** Quoted or bracketed words, either side of a slash, and lone letters. */
const markedIn = (line: string) => [
  ...matches(line, /(\p{L}+)\s*\/|\/\s*(\p{L}+)|['"“‘«([<](\p{L}+)(?=['"”’»)\]>])/gu),
  ...matches(line, /(?<![\p{L}\d'’])(\p{L})(?![\p{L}\d'’])/gu),
];

function menuNumbersIn(menu: string[]): string[] {
  const usualFirst = [...menu.filter((line) => USUAL_CHOICE.test(line)), ...menu];
  return usualFirst.flatMap((line) => matches(line, /(?<![\d.])(\d)(?=\s*[).:\]=,/-]| (?:for|to|or)\b)/g));
}

/** All that the question might be offering, down to the plain words of its last line. */
export function optionsIn(lines: string[]): string[] {
  const [menu, last] = [lines.slice(-MENU_LINES), lines.at(-1) ?? ''];
  return inBothCases([...markedIn(last), ...menu.flatMap(markedIn), ...wordsIn(last)]);
}

/** Whether it sounds like a pause or a name, where any answer will do. */
export const takesAnything = (prompt: string) => WANTS_ENTER.test(prompt) || WANTS_NAME.test(prompt);

/** Every game is checked as one game, for one player. */
export const amountWantedBy = (prompt: string) => (WANTS_ONE.test(prompt) ? '1' : undefined);

export interface Guesses {
  /** What the question asks for in so many words, the likeliest first. */
  likely: string[];
  /** For when none of those will do. */
  others: string[];
}

export function guessesFor({ keys }: Question, lines: string[]): Guesses {
  if (keys) {
    return { likely: distinct(keys.flatMap((key) => (key.startsWith('Key') ? ['r', 'p', 'space'] : key))), others: [] };
  }
  const last = lines.at(-1) ?? '';
  const offered = optionsIn([last]);
  const likely = distinct([
    ...(WANTS_ENTER.test(last) || HAS_DEFAULT.test(last) ? [''] : []),
    ...(WANTS_NAME.test(last) || /team/i.test(last) ? ['Sam'] : []),
    ...YES.filter((word) => offered.includes(word) && (word.length > 1 || /\/|\bn\b/i.test(last))),
    ...menuNumbersIn(takesAnything(last) ? [last] : lines.slice(-MENU_LINES)),
    ...inBothCases(markedIn(last)),
  ]);
  const others = [
    'y',
    'yes',
    ...optionsIn(lines).slice(0, MOST_OPTIONS),
    'Sam',
    '',
    '1',
    'r',
    'Y',
    ...WAYS_OUT,
    '2',
    '20',
  ];
  return { likely, others: distinct(others).filter((guess) => !likely.includes(guess)) };
}
