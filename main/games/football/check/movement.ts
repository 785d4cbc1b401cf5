/** How far the program says that the ball moved: the change, from snap to snap, in a spot or a distance that it prints. */
import type { Passage } from '../../../check/reading/places';
import { distinct, groupBy, largestGroup, sum } from '../../../engine/lists';
import { CALLS } from '../rules';
import { learnLabels, readBy, type Clue } from './clues';
import type { Snap } from './drives';

const SNAPS_TO_LEARN_FROM = 300;
/** Pairing costs the square of this, and the status is among a snap's last numbers. */
const MOST_NUMBERS_PAIRED = 24;
const FEWEST_CHANGES = 12;
const FEWEST_VALUES = 3;
const LEAST_SHARE = 0.5;
const LEAST_AGREEMENT = 0.2;

interface Change {
  snap: Snap;
  by: number;
}

/** Changes by pair of places. Two places make a pair if they take turns, as the wordings for each down may. */
function changesIn(snaps: Snap[]): Change[][] {
  const sightings = groupBy(
    snaps.flatMap(({ readings }) => readings),
    ({ merged }) => merged,
  );
  // A distance's commonest value is the one that a first down resets it to, which is no movement.
  const resets = new Map<number, number | undefined>();
  for (const [place, readings] of sightings) {
    if (distinct(readings.map(({ value }) => value)).length < FEWEST_VALUES) continue;
    resets.set(place, largestGroup(readings, ({ value }) => value)[0]?.value);
  }
  const varied = ({ readings }: Passage) =>
    readings.filter(({ merged }) => resets.has(merged)).slice(-MOST_NUMBERS_PAIRED);
  const pair = (one: number, other: number) => one * 2 ** 20 + other;
  const together = new Set<number>();
  for (const readings of snaps.map(varied)) {
    for (const one of readings) for (const other of readings) together.add(pair(one.merged, other.merged));
  }

  const changes = snaps.flatMap((snap) =>
    varied(snap.before).flatMap((was) =>
      varied(snap)
        .filter(({ merged }) => merged === was.merged || !together.has(pair(was.merged, merged)))
        .filter(({ merged, value }) => value !== resets.get(merged))
        .map(({ merged, value }) => ({ places: pair(was.merged, merged), snap, by: was.value - value })),
    ),
  );
  return [...groupBy(changes, ({ places }) => places).values()];
}

/** A pair follows the ball if its changes are mostly a number that was drawn or printed in the same snap. */
function rate(changes: Change[], cluesOf: (snap: Snap) => Clue[]): { share: number; direction: number } {
  const moves = changes.filter(({ by }) => by !== 0).slice(0, SNAPS_TO_LEARN_FROM);
  const [runs = [], passes = []] = CALLS.map((call) => {
    const samples = moves
      .filter(({ snap }) => snap.call === call)
      .map(({ snap, by }) => ({ clues: cluesOf(snap), yards: by }));
    const labels = learnLabels(samples);
    return samples.filter(({ clues, yards }) => readBy(labels, clues)?.yards === yards).map(({ yards }) => yards);
  });
  const explained = [...runs, ...passes];
  const isTelling = explained.length >= FEWEST_CHANGES && distinct(explained).length >= FEWEST_VALUES;
  return { share: isTelling ? explained.length / moves.length : 0, direction: Math.sign(sum(passes) || sum(runs)) };
}

/** One down's distance less the next down's spot also rises and falls with the gain, but is off by a constant. */
function isAtOdds(changes: Change[], direction: number, movements: Map<Snap, number>): boolean {
  const shared = changes.filter(({ snap, by }) => by !== 0 && movements.get(snap));
  const agreed = shared.filter(({ snap, by }) => movements.get(snap) === direction * by);
  return shared.length >= FEWEST_CHANGES && agreed.length < LEAST_AGREEMENT * shared.length;
}

/** Snaps where no movement could be seen are left out. */
export function movementsIn(snaps: Snap[], cluesOf: (snap: Snap) => Clue[]): Map<Snap, number> {
  const followers = changesIn(snaps)
    .filter((changes) => changes.length >= FEWEST_CHANGES)
    .map((changes) => ({ changes, ...rate(changes, cluesOf) }))
    .filter(({ share }) => share >= LEAST_SHARE)
    .sort((one, other) => other.share - one.share);

  // A tally of passing yards stands still on a run, so any movement outweighs none.
  const movements = new Map<Snap, number>();
  for (const { changes, direction } of followers) {
    if (isAtOdds(changes, direction, movements)) continue;
    for (const { snap, by } of changes) if (!movements.get(snap)) movements.set(snap, direction * by + 0);
  }
  return movements;
}
