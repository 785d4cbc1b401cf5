/** What one game may use. An ordinary game takes a few milliseconds, and prints under 100 lines. */
export const LIMITS = {
  /** Lines, draws and questions together. */
  entries: 20_000,
  characters: 1_000_000,
  questions: 500,
  processorSeconds: 3,
  /** For built-in Python, which counts its loops and has no other way to notice one endless step, such as `9**9**9`. */
  stalledSeconds: 6,
  /** By the clock, with no word from a process. Past this the machine is slow, which is nobody's fault. */
  silentSeconds: 60,
  /** For the machine's own Python, where numpy takes much of it. */
  megabytes: 256,
  /** The checker around it takes about 300 MB more. */
  builtInMegabytes: 192,
  writtenMegabytes: 20,
};
