/** What the checker looks for in every game. */
export const SHARED_CHECKS = {
  runs: 'It compiles, and never crashes on sensible input.',
  ends: 'Every game comes to an end.',
};

export type SharedRule = keyof typeof SHARED_CHECKS;
export const SHARED_RULES = Object.keys(SHARED_CHECKS) as SharedRule[];
