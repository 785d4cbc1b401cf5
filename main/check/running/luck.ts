/** The luck of a game in which nobody sets it. */
import type { Chance } from './records';

/** A draw is known by the code that asked for it, and not by its turn, which any other draw would shift. */
export const keyOf = ({ site, size }: Chance) => `${site} ${size}`;

/**
 * A fraction that looks unrelated to those for any other text or numbers.
 * @public The maker of half-written programs uses it too.
 */
export function scatter(text: string, ...numbers: number[]): number {
  let bits = 0x811c9dc5;
  const stir = (more: number) => {
    bits = Math.imul(bits ^ more, 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    bits ^= bits >>> 16;
  };
  for (let at = 0; at < text.length; at++) stir(text.charCodeAt(at));
  for (const number of numbers) stir(number);
  return (bits >>> 0) / 2 ** 32;
}

/** Each line of code has a stream of its own, so setting one draw leaves all the others as they were. */
export function seededLuck(seed: number): (chance: Chance) => number {
  const turns = new Map<string, number>();
  return ({ site }) => {
    const turn = (turns.get(site) ?? 0) + 1;
    turns.set(site, turn);
    return scatter(site, seed, turn);
  };
}
