/**
 * Plays games out, draw by draw, on a table compiled from the game's graph.
 *
 * Each draw spins a wheel: an array of slots, in which every branch owns slots in exact proportion to its weight.
 * The wheel's size is a power of two, so a spin is just the generator's top bits. The slots left over mean "spin
 * again", which keeps the draws unbiased without a division or a test in the loop.
 */
/* eslint-disable @typescript-eslint/no-non-null-assertion -- The hot loop reads only cells that compile() wrote. */
import { itemAt, sum } from '../lists';
import { luck } from '../luck';
import { END, type Branch, type Graph } from './graph';
import { winChances } from './win-chances';

/** A cell is four numbers: the row to go to, the wheel to spin there, the reward, and 1 if a game ends on the way. */
const CELL = 4;

export interface TransitionTable {
  /** For each slot of each wheel, the offset of a cell within a row. */
  wheels: Int32Array;
  /** The first cell leads to the start of the game. */
  cells: Int32Array;
  wheelBits: number;
}

/** One row of branches for each position, and one more for each call that a coin may pick. */
function rowsOf(graph: Graph, strategy: string): Branch[][] {
  const policy = winChances(graph, strategy);
  const afterToss: Branch[][] = [];
  const rows = graph.positions.map((_, position) => {
    const choices = policy.choices(position);
    if (choices.length === 1) return itemAt(choices, 0).branches;
    return choices.map(({ branches }) => {
      return { weight: 1, reward: 0, next: graph.positions.length + afterToss.push(branches) - 1 };
    });
  });
  return [...rows, ...afterToss];
}

const greatestDivisor = (one: number, other: number): number => (other ? greatestDivisor(other, one % other) : one);

function lowestWeights(row: Branch[]): number[] {
  const divisor = row.reduce((common, { weight }) => greatestDivisor(common, weight), 0);
  return row.map(({ weight }) => weight / divisor);
}

export function compile(graph: Graph, strategy: string): TransitionTable {
  const rows = rowsOf(graph, strategy);
  const rowWeights = rows.map(lowestWeights);
  const distinct = new Map(rowWeights.map((weights) => [weights.join(), weights]));
  // At least eight times the largest total, so that under an eighth of spins are wasted.
  const wheelBits = Math.ceil(Math.log2(Math.max(...Array.from(distinct.values(), sum)))) + 3;

  const wheels = new Int32Array(distinct.size << wheelBits);
  const wheelStarts = new Map<string, number>();
  for (const [name, weights] of distinct) {
    let slot = wheelStarts.size << wheelBits;
    wheelStarts.set(name, slot);
    const slotsPerWeight = Math.floor(2 ** wheelBits / sum(weights));
    // Slots that stay 0 pick a row's first cell, which leads back to the same row.
    weights.forEach((weight, branch) => wheels.fill((branch + 1) * CELL, slot, (slot += weight * slotsPerWeight)));
  }

  let size = 0;
  const entrances = rowWeights.map((weights) => {
    const entrance = [size, wheelStarts.get(weights.join())!];
    size += (weights.length + 1) * CELL;
    return entrance;
  });
  // The end of one game leads straight to the start of the next.
  const cell = (next: number, reward: number) => [...entrances[next === END ? 0 : next]!, reward, Number(next === END)];
  const cells = new Int32Array(size);
  rows.forEach((branches, row) => {
    const rowCells = [cell(row, 0), ...branches.map(({ next, reward }) => cell(next, reward))];
    cells.set(rowCells.flat(), entrances[row]![0]);
  });
  return { wheels, cells, wheelBits };
}

function lengthened(counts: Int32Array, length: number): Int32Array {
  const longer = new Int32Array(length);
  longer.set(counts);
  return longer;
}

/** Plays one chunk of games and counts how many ended on each score. A win is a score of 1. */
export function playChunk(table: TransitionTable, seed: string, chunk: number, games: number): number[] {
  const { wheels, cells } = table;
  const shift = 32 - table.wheelBits;
  let counts: Int32Array = new Int32Array(1);

  // The sfc32 generator, written out in the loop: behind a call it would run at a third of the speed.
  const word = (index: number) => Number(BigInt.asIntN(32, luck(seed, chunk * 4 + index)));
  let a = word(0) | 0;
  let b = word(1) | 0;
  let c = word(2) | 0;
  let counter = word(3) | 0;

  // One flat loop. A test for the end of each game would be mispredicted every time, so arithmetic stands in for it.
  for (let played = 0, cell = 0, score = 0; played < games;) {
    const random = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + random) | 0;

    cell = cells[cell]! + wheels[cells[cell + 1]! + (random >>> shift)]!;
    score += cells[cell + 2]!;
    const ended = cells[cell + 3]!;
    if (score >= counts.length) counts = lengthened(counts, score + 1);
    counts[score]! += ended;
    played += ended;
    score *= 1 - ended;
  }
  return Array.from(counts);
}
