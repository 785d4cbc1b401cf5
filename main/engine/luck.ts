/**
 * Seeds and draws. All of it is whole-number arithmetic, pinned by tests: a code on a worksheet has to give the same
 * game next year, on any system.
 */
import type { Weighted } from './game';
import { sum } from './lists';

/** No vowels, so a seed never spells a word in front of a class, and no L, which looks like 1. */
export const SYMBOLS = '0123456789BCDFGHJKMNPQRSTVWXYZ';
const SEED_LENGTH = 6;
const BASE = BigInt(SYMBOLS.length);

const low64 = (number: bigint) => BigInt.asUintN(64, number);

/** Output number `index`, from 0, of the SplitMix64 generator, which can jump straight to any output. */
export function splitMix64(state: bigint, index: number): bigint {
  let bits = low64(state + BigInt(index + 1) * 0x9e3779b97f4a7c15n);
  bits = low64((bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = low64((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return bits ^ (bits >> 31n);
}

/** Undoes the usual slips in copying from a whiteboard. */
export function tidySymbols(text: string): string {
  return text.toUpperCase().replaceAll('O', '0').replace(/[IL]/g, '1');
}

export function isShortSeed(text: string): boolean {
  return text.length === SEED_LENGTH && Array.from(text).every((symbol) => SYMBOLS.includes(symbol));
}

/** Reduces any text to the six symbols that players see. Those six are a seed for themselves. */
export function shortSeed(text: string): string {
  const plain = text.trim().toUpperCase().normalize('NFC');
  if (isShortSeed(tidySymbols(plain))) return tidySymbols(plain);

  let hash = 0n;
  for (const character of plain) hash = splitMix64(hash, character.codePointAt(0) ?? 0);
  let seed = '';
  for (; seed.length < SEED_LENGTH; hash /= BASE) seed += SYMBOLS.charAt(Number(hash % BASE));
  return seed;
}

export function randomSeed(): string {
  return shortSeed(String(Math.random()));
}

/** The 64 bits of luck for draw number `index`. They depend on nothing but the seed and the index. */
export function luck(seed: string, index: number): bigint {
  const state = Array.from(seed).reduce((number, symbol) => number * BASE + BigInt(SYMBOLS.indexOf(symbol)), 0n);
  return splitMix64(state, index);
}

/** More luck picks a later outcome, so classmates on one seed are lucky together whatever they call. */
export function draw<Outcome>(seed: string, index: number, outcomes: readonly Weighted<Outcome>[]): Outcome {
  const total = sum(outcomes.map(({ weight }) => weight));
  let ticket = Number((luck(seed, index) * BigInt(total)) >> 64n);
  for (const { outcome, weight } of outcomes) {
    ticket -= weight;
    if (ticket < 0) return outcome;
  }
  throw new RangeError('There are no outcomes to draw from.');
}

/** Varies words by the seed. It counts back from the first draw, and so has no part in any game's luck. */
export function pickWording<Wording>(seed: string, slot: number, wordings: readonly Wording[]): Wording {
  return draw(
    seed,
    -2 - slot,
    wordings.map((outcome) => ({ outcome, weight: 1 })),
  );
}
