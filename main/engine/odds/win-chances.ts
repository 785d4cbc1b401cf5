/** Solves a game that never returns to a position, by working back from its end. */
import type { Odds } from '../game';
import { itemAt, sum } from '../lists';
import { Refusal } from '../refusal';
import { either, quote } from '../words';
import { END, type Graph, type Option } from './graph';

/** `best`, `coin`, or the name of a call to make every time. A game without choices has none. */
export function strategiesOf(odds: Odds): string[] {
  return odds.calls.length > 1 ? ['best', ...odds.calls.map(String), 'coin'] : [];
}

export function describeStrategy(strategy: string): string {
  if (strategy === 'best') return 'Best play';
  return strategy === 'coin' ? 'Toss a coin' : `Always ${strategy}`;
}

export function readStrategy(odds: Odds, text: string | undefined): string {
  const known = strategiesOf(odds);
  if (text === undefined) return 'best';
  if (known.length === 0) throw new Refusal('This game has no choices to make, so it takes no strategy.');
  const strategy = text.trim().toLowerCase();
  if (!known.includes(strategy)) throw new Refusal(`The strategy must be ${either(known)}, not ${quote(text)}.`);
  return strategy;
}

export interface WinChances {
  /** The chance to win from a position. */
  from(position: number): number;
  /** The chance to win by making this call, then keeping to the strategy. */
  after(option: Option): number;
  /** The calls that the strategy makes at a position, each as often as any other. */
  choices(position: number): Option[];
}

export function winChances({ positions }: Graph, strategy: string): WinChances {
  const known = new Map<number, number>([[END, 0]]);

  function after({ branches, totalWeight }: Option): number {
    return (
      branches.reduce((total, { weight, reward, next }) => total + weight * (reward + from(next)), 0) / totalWeight
    );
  }

  function choices(position: number): Option[] {
    const { options } = itemAt(positions, position);
    if (strategy === 'coin' || options.length === 1) return options;
    if (strategy !== 'best') return options.filter(({ call }) => String(call) === strategy);
    return [options.reduce((best, option) => (after(option) > after(best) ? option : best))];
  }

  function from(position: number): number {
    let chance = known.get(position);
    if (chance === undefined) {
      const made = choices(position);
      chance = sum(made.map(after)) / made.length;
      known.set(position, chance);
    }
    return chance;
  }

  return { from, after, choices };
}
