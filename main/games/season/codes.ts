/**
 * A result code is R, two symbols for the season, three of check, and then the calls as one number in base 30: a leading
 * 1, and a bit for each call. It holds no result, since that is found by playing the calls again.
 */
import { writeCode } from '../../engine/game-code';
import { luck, SYMBOLS, tidySymbols } from '../../engine/luck';
import { CALLS, type Call } from '../football/rules';
import type { PlayedDrive } from './rules';

const BASE = BigInt(SYMBOLS.length);
const TAG = { length: 2, luckIndex: 999 };
/** The largest prime that three symbols hold, so that one wrong symbol or two swapped ones change the check. */
const CHECK = { length: 3, prime: 26_993n };
const HEAD_LENGTH = 1 + TAG.length + CHECK.length;

export const SEASON_CODING = { codeLetter: 'S', houseRules: { schema: {}, presets: [] } };

export const seasonCode = (seed: string) => writeCode({ game: SEASON_CODING, seed, rules: {} });

function inSymbols(number: bigint, length = 1): string {
  let text = '';
  for (let rest = number; rest > 0n; rest /= BASE) text = SYMBOLS.charAt(Number(rest % BASE)) + text;
  return text.padStart(length, '0');
}

const fromSymbols = (text: string) =>
  Array.from(text).reduce((number, symbol) => number * BASE + BigInt(SYMBOLS.indexOf(symbol)), 0n);
const checkOf = (tag: string, body: string) =>
  inSymbols((fromSymbols(`1${tag}${body}`) * BASE ** 3n) % CHECK.prime, CHECK.length);

export const tagOf = (seed: string) => inSymbols(luck(seed, TAG.luckIndex) % BASE ** BigInt(TAG.length), TAG.length);

export function writeResultCode(seed: string, played: PlayedDrive[]): string {
  const bits = played.flatMap(({ plays }) => plays.map(({ call }) => CALLS.indexOf(call)));
  const [tag, body] = [tagOf(seed), inSymbols(BigInt(`0b1${bits.join('')}`))];
  return `R${tag}${checkOf(tag, body)}${body}`.replace(/.{6}(?=.)/g, '$&-');
}

/** `text` has no dashes. Gives undefined unless it is a result code with no slip in it. */
export function readResultCode(text: string): { tag: string; calls: Call[] } | undefined {
  const symbols = tidySymbols(text);
  const [tag, check, body] = [
    symbols.slice(1, 1 + TAG.length),
    symbols.slice(1 + TAG.length, HEAD_LENGTH),
    symbols.slice(HEAD_LENGTH),
  ];
  if (!new RegExp(`^R[${SYMBOLS}]{${HEAD_LENGTH},}$`).test(symbols) || check !== checkOf(tag, body)) return undefined;
  return { tag, calls: Array.from(fromSymbols(body).toString(2).slice(1), (bit) => CALLS[bit === '0' ? 0 : 1]) };
}
