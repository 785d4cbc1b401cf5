/**
 * Plays games out, draw by draw, on a table compiled from the game's graph.
 *
 * Every draw spins one wheel, which is cut into sectors wherever any position's chances change. The table says
 * where each sector leads from each position. The wheel's size is a power of two, so a spin is just the generator's
 * top bits. The slots left over mean "spin again", which keeps the draws unbiased without a division or a test.
 */
/* eslint-disable @typescript-eslint/no-non-null-assertion -- The hot loop reads only cells that compile() wrote. */
import { itemAt } from '../lists';
import { luck } from '../luck';
import { END, type Graph, type Option } from './graph';
import { winChances } from './win-chances';

export interface TransitionTable {
  /** The sector that each slot lies in. Sector 0 is "spin again". */
  wheel: Uint16Array;
  /** A row for each position, with a cell for each sector. */
  cells: Int32Array;
}

/** One number, so that a draw costs one read: the next row, 7 bits of reward, and a bit for the end of the game. */
function packCell(row: number, reward: number, ends: boolean): number {
  if (row >= 2 ** 23 || reward >= 2 ** 7) throw new RangeError('This game is too big for the simulator.');
  return (row << 8) | (reward << 1) | Number(ends);
}

const greatestDivisor = (one: number, other: number): number => (other ? greatestDivisor(other, one % other) : one);
const leastMultiple = (one: number, other: number) => (one / greatestDivisor(one, other)) * other;

/** Lays a position's branches around a wheel of `parts` parts, and gives the part at which each one ends. */
function endsOf(choices: Option[], parts: number): number[] {
  let end = 0;
  return choices.flatMap(({ branches, totalWeight }) =>
    branches.map(({ weight }) => (end += (weight * parts) / (totalWeight * choices.length))),
  );
}

/** At least eight slots for each part, so that under an eighth of spins are wasted. */
function cutWheel(cuts: number[]): Uint16Array {
  const unit = cuts.reduce(greatestDivisor);
  const parts = itemAt(cuts, -1) / unit;
  const wheel = new Uint16Array(2 ** Math.ceil(Math.log2(parts * 8)));
  const slotAt = (cut = 0) => (cut / unit) * Math.floor(wheel.length / parts);
  cuts.forEach((cut, index) => wheel.fill(index + 1, slotAt(cuts[index - 1]), slotAt(cut)));
  return wheel;
}

export function compile(graph: Graph, strategy: string): TransitionTable {
  const policy = winChances(graph, strategy);
  const choices = graph.positions.map((_, position) => policy.choices(position));
  const parts = choices.flatMap((made) => made.map((call) => call.totalWeight * made.length)).reduce(leastMultiple);
  const ends = choices.map((made) => endsOf(made, parts));
  const cuts = [...new Set(ends.flat())].sort((one, other) => one - other);

  const width = cuts.length + 1;
  const cells = new Int32Array(choices.length * width);
  choices.forEach((made, position) => {
    const row = position * width;
    cells[row] = packCell(row, 0, false);
    let sector = 1;
    made
      .flatMap(({ branches }) => branches)
      .forEach(({ next, reward }, branch) => {
        // The end of one game leads straight to the start of the next.
        const cell = packCell(next === END ? 0 : next * width, reward, next === END);
        while (cuts[sector - 1]! <= ends[position]![branch]!) cells[row + sector++] = cell;
      });
  });
  return { wheel: cutWheel(cuts), cells };
}

/** Few enough games for their scores to stay in the processor's cache. */
const BATCH = 4096;

/** Plays one chunk of games and counts how many ended on each score. A win is a score of 1. */
type PlayChunk = (seed: string, chunk: number, games: number) => number[];

/** The loop closes over its arrays. Passed as arguments, their places and lengths would be read at every draw. */
export function simulatorFor({ wheel, cells }: TransitionTable): PlayChunk {
  const shift = Math.clz32(wheel.length) + 1;
  const scores = new Int32Array(BATCH);

  /** Puts each game's result in `scores`. `generator` is the state of sfc32, and is moved on. */
  const playBatch = (generator: Int32Array, games: number): void => {
    let a = generator[0]!;
    let b = generator[1]!;
    let c = generator[2]!;
    let counter = generator[3]!;

    for (let played = 0, cell = 0, score = 0; played < games;) {
      // The generator is written out here: behind a call it would run at a third of the speed.
      const random = (a + b + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + random) | 0;

      cell = cells[((cell >> 8) + wheel[random >>> shift]!) | 0]!;
      scores[played] = score = (score + ((cell >> 1) & 127)) | 0;
      // The processor would guess wrong at an `if` for the end of each game, so arithmetic stands in for it.
      const ended = cell & 1;
      played = (played + ended) | 0;
      score &= ended - 1;
    }
    generator.set([a, b, c, counter]);
  };

  return (seed, chunk, games) => {
    const generator = Int32Array.from([0, 1, 2, 3], (word) => Number(BigInt.asIntN(32, luck(seed, chunk * 4 + word))));
    const counts: number[] = [];
    for (let left = games; left > 0; left -= BATCH) {
      const batch = Math.min(left, BATCH);
      playBatch(generator, batch);
      tally(scores.subarray(0, batch), counts);
    }
    return counts;
  };
}

function tally(scores: Int32Array, counts: number[]): void {
  // eslint-disable-next-line @typescript-eslint/prefer-for-of -- An iterator costs a quarter of the whole run.
  for (let game = 0; game < scores.length; game++) {
    const score = scores[game]!;
    while (counts.length <= score) counts.push(0);
    counts[score]!++;
  }
}
