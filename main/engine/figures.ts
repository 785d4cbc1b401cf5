/** How each kind of figure is written. The views use these too, so that no two screens round differently. */

/** Chances closer than this differ only by rounding. */
export const NEGLIGIBLE = 1e-12;

/** A chance as a whole number of the last decimal that `percent` shows. Figures that must add up are added in these. */
export function inSteps(chance: number, decimals = 1): number {
  return Math.round((chance + NEGLIGIBLE) * 10 ** (decimals + 2));
}

export function percent(chance: number, decimals = 1): string {
  return `${(inSteps(chance, decimals) / 10 ** decimals).toFixed(decimals)}%`;
}

/** Like `percent`, but nothing that can happen is called 0.0%, and nothing that can fail 100.0%. */
export function likelihood(chance: number): string {
  if (inSteps(chance) === 0 && chance > 0) return 'under 0.1%';
  return inSteps(chance) === inSteps(1) && chance < 1 - NEGLIGIBLE ? 'over 99.9%' : percent(chance);
}

/** At most two decimals, without trailing zeros. */
export function rounded(number: number): string {
  return String(Number(number.toFixed(2)));
}

/** A part of a win, such as what calls cost. */
export function inWins(wins: number): string {
  return (inSteps(wins, 0) / 100).toFixed(2);
}

/** A gain or a loss. Zero is neither. */
export function signed(amount: number, write: (size: number) => string): string {
  const size = write(Math.abs(amount));
  return size === write(0) ? size : `${amount < 0 ? '−' : '+'}${size}`;
}

/** For a table of figures of any size. */
export function tableFigure(number: number): string {
  if (number > 0 && number < 0.00005) return 'under 0.0001';
  return number.toLocaleString('en', { maximumFractionDigits: 4 });
}
