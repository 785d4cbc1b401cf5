/** Plays a drive with its calls and its draws set, and cuts it at each call. */
import { cutAt, type Passage } from '../../../check/reading/places';
import type { Sitting } from '../../../check/reading/sitting';
import {
  isAnswer,
  isDraw,
  type Chance,
  type Draw,
  type GameOptions,
  type GameRecord,
} from '../../../check/running/records';
import { groupBy } from '../../../engine/lists';

/** A fraction is treated as a draw with this many values. */
const VALUES_OF_A_FRACTION = 2000;
/** Code that draws more often than this in one play is drawing scenery. */
const MOST_TURNS = 4;
/** Marks a draw that comes before the question. */
const EARLY = '<';

/** One play. Each draw is known by its line of code and its turn there, and is set to one of its values, from 0. */
export interface Snap {
  call: 0 | 1;
  values: Map<string, number>;
  /** For the other draws. With none, they are left to the seed. */
  rest?: 'lowest' | 'highest';
}

export const valuesOf = ({ size }: Chance) => size || VALUES_OF_A_FRACTION;
export const valueOf = (draw: Draw) => Math.floor(draw.fraction * valuesOf(draw));
const codeOf = ({ site, size }: Chance) => `${site.split('|')[0] ?? ''} ${size}`;

export function valueFor({ values, rest }: Snap, id: string, chance: Chance): number | undefined {
  return values.get(id) ?? (rest && (rest === 'lowest' ? 0 : valuesOf(chance) - 1));
}

/** The draws that could decide a play: those after its call, and then those before it. */
export function drawsAround(before: Passage, after: Passage): Map<string, Draw> {
  const drawsIn = ({ entries }: Passage, mark: string) =>
    [...groupBy(entries.filter(isDraw), codeOf)].flatMap(([code, draws]) =>
      draws.length > MOST_TURNS ? [] : draws.map((draw, turn) => [`${mark}${code} ${turn}`, draw] as const),
    );
  return new Map([...drawsIn(after, ''), ...drawsIn(before, EARLY)]);
}

export const isEarly = (id: string) => id.startsWith(EARLY);
export const withoutMark = (id: string) => id.replace(EARLY, '');

export async function playSnaps(
  sitting: Sitting,
  seed: number,
  snaps: Snap[],
  options?: GameOptions,
): Promise<{ record: GameRecord; passages: Passage[] }> {
  const record = await sitting.play(
    seed,
    () => {
      let calls = 0;
      const turns = new Map<string, number>();
      return {
        call() {
          turns.clear();
          return snaps[calls++]?.call ?? 'stop';
        },
        luck(chance) {
          const turn = turns.get(codeOf(chance)) ?? 0;
          turns.set(codeOf(chance), turn + 1);
          const [id, current, next] = [`${codeOf(chance)} ${turn}`, snaps[calls - 1], snaps[calls]];
          if (turn >= MOST_TURNS) return undefined;
          const value =
            next?.values.get(EARLY + id) ??
            (current && valueFor(current, id, chance)) ??
            (next && valueFor(next, EARLY + id, chance));
          return value === undefined ? undefined : (value + 0.5) / valuesOf(chance);
        },
      };
    },
    options,
  );
  const cuts = record.entries.flatMap((entry, at) => (isAnswer(entry) && entry.call !== undefined ? at : []));
  return { record, passages: cutAt(record.entries, cuts) };
}
