/** A record of a football program, cut at each call. */
import type { Passage, Places } from '../../../check/reading/places';
import { isAnswer, isComplete, type GameRecord } from '../../../check/running/records';
import { CALLS, type Call } from '../rules';

/** All that the program did from one call to the next. */
export interface Snap extends Passage {
  call: Call;
  before: Passage;
  /** Undefined until it is read, and where it can't be. */
  gain?: Gain;
}

export interface Gain {
  yards: number;
  /** The draw or the printed number that it was read from. No gain may have none. */
  from?: Passage['entries'][number];
}

export interface Drive {
  record: GameRecord;
  opening: Passage;
  snaps: Snap[];
}

export function cutIntoSnaps(record: GameRecord, places: Places): Drive {
  const { entries } = record;
  const cuts = entries.flatMap((entry, at) =>
    isAnswer(entry) && entry.call !== undefined ? [{ at, call: CALLS[entry.call] }] : [],
  );
  const opening = places.read(entries.slice(0, cuts[0]?.at));
  const snaps: Snap[] = [];
  cuts.forEach(({ at, call }, index) => {
    const passage = places.read(entries.slice(at + 1, cuts[index + 1]?.at));
    snaps.push({ ...passage, call, before: snaps.at(-1) ?? opening });
  });
  return { record, opening, snaps };
}

/** A crash or a limit may have cut the last snap short. */
export function wholeSnaps({ record, snaps }: Drive): Snap[] {
  return isComplete(record) ? snaps : snaps.slice(0, -1);
}
