/** A program is put to under a hundred such tests, so that all of them together raise under one false alarm in a million. */
const FALSE_ALARM = 1e-8;
const WORTH_A_SECOND_LOOK = 1e-3;

/** Chernoff's bound on the chance of a count this far from fair, on either side. It errs towards the student. */
function chanceOfStraying(hits: number, tries: number, chance: number): number {
  if (tries === 0) return 1;
  const share = hits / tries;
  const term = (seen: number, fair: number) => (seen === 0 ? 0 : seen * Math.log(seen / fair));
  return 2 * Math.exp(-tries * (term(share, chance) + term(1 - share, 1 - chance)));
}

export function isBeyondLuck(hits: number, tries: number, chance: number): boolean {
  return chanceOfStraying(hits, tries, chance) < FALSE_ALARM;
}

export function isSuspicious(hits: number, tries: number, chance: number): boolean {
  return chanceOfStraying(hits, tries, chance) < WORTH_A_SECOND_LOOK;
}
