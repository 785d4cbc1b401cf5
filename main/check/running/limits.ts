/** What one game may use. An ordinary game takes a millisecond, and prints under 100 lines. */
export const LIMITS = {
  /** Lines, draws and questions together. */
  entries: 20_000,
  characters: 1_000_000,
  questions: 500,
  processorSeconds: 3,
  /** By the clock, with no word from the program. Past this the machine is slow, which is nobody's fault. */
  silentSeconds: 60,
  megabytes: 1024,
};
