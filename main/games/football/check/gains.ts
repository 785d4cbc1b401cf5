/** Reads each snap's gain. The ball's movement shows which draw or printed number is the gain, and that then gives them all. */
import type { Places } from '../../../check/reading/places';
import { isDraw, isText } from '../../../check/running/records';
import { bestBy, distinct, groupBy } from '../../../engine/lists';
import { CALLS, INCOMPLETE, type Call, type Rules } from '../rules';
import { cluesIn, keyedDraws, learnLabels, rangeOf, readBy, type Clue, type Label } from './clues';
import { wholeSnaps, type Drive, type Gain, type Snap } from './drives';
import { movementsIn } from './movement';
import { partsWays, replay } from './replay';

const FEWEST_FOR_A_SIGN = 25;
const SURE_SHARE = 0.98;
const ECHOED_SHARE = 0.3;
const STILL_SHARE = 0.9;
const ANNOUNCED_SHARE = 0.9;
/** Past this share of gains that didn't move the ball, some sign of an incomplete pass has been missed. */
const MURKY_SHARE = 0.15;
const SLICES_OF_A_FRACTION = [2, 20];

/** Words and lines of code, any of which could be the sign of an incomplete pass. */
function wordsIn({ entries }: Snap, places: Places): string[] {
  return distinct(entries.filter(isText).flatMap(({ site, text }) => [site, places.parse(text).shape]));
}

/** So could a draw, but not the one that gives the yards: a long gain's movement is often hidden by its first down. */
function tossesIn({ entries }: Snap, labels: Map<string, Label>): string[] {
  const slices = (value: number) =>
    Number.isInteger(value) ? [value] : SLICES_OF_A_FRACTION.map((parts) => `${Math.floor(value * parts)}/${parts}`);
  const givesYards = (key: string) => [...labels.keys()].some((label) => label.startsWith(`${key}/`));
  return keyedDraws(entries).flatMap(({ key, draw }) =>
    givesYards(key) ? [] : slices(draw.value).map((slice) => `${key}=${slice}`),
  );
}

/** The snaps with a sign in them that comes only when the ball stays put. */
function signedStill(snaps: Snap[], movements: Map<Snap, number>, signsIn: (snap: Snap) => string[]): Snap[] {
  const uses = snaps.flatMap((snap) => signsIn(snap).map((sign) => ({ sign, snap })));
  return [...groupBy(uses, ({ sign }) => sign).values()].flatMap((group) => {
    const moves = group.flatMap(({ snap }) => movements.get(snap) ?? []);
    const isSign =
      moves.length >= FEWEST_FOR_A_SIGN && moves.filter((by) => by === 0).length >= STILL_SHARE * moves.length;
    return isSign ? group.map(({ snap }) => snap) : [];
  });
}

const isEchoed = ({ readings }: Snap, yards: number) =>
  readings.some(({ value }) => Math.abs(value) === Math.abs(yards));

/** A loss that was drawn and announced is a loss, even if the ball then stayed put or went forward. */
function announcedLosses(snaps: Snap[], labels: Map<string, Label>, cluesOf: (snap: Snap) => Clue[]): Map<Snap, Gain> {
  const draws = new Map([...labels].filter(([key, { sign }]) => sign > 0 && key.includes('#')));
  const losses = snaps.flatMap((snap) => {
    const gain = readBy(draws, cluesOf(snap));
    return gain && gain.yards < 0 ? [[snap, gain] as const] : [];
  });
  const announced = losses.filter(([snap, { yards }]) => isEchoed(snap, yards));
  return new Map(announced.length >= SURE_SHARE * losses.length ? losses : []);
}

function readByMovement(
  snaps: Snap[],
  movements: Map<Snap, number>,
  places: Places,
  cluesOf: (snap: Snap) => Clue[],
): boolean {
  const labelsFrom = (some: Snap[]) =>
    learnLabels(
      some
        .filter((snap) => movements.has(snap))
        .map((snap) => ({ clues: cluesOf(snap), yards: movements.get(snap) ?? 0 })),
    );
  const whenMoving = labelsFrom(snaps.filter((snap) => movements.get(snap) !== 0));
  const still = new Set(
    signedStill(snaps, movements, (snap) => [...wordsIn(snap, places), ...tossesIn(snap, whenMoving)]),
  );
  const labels = labelsFrom(snaps.filter((snap) => !still.has(snap)));
  const losses = announcedLosses(snaps, labels, cluesOf);

  for (const snap of snaps) {
    const moved = movements.get(snap);
    const unlabelled = moved === undefined ? undefined : { yards: moved, from: snap.readings[0]?.entry };
    const labelled = () => readBy(labels, cluesOf(snap)) ?? unlabelled;
    snap.gain = losses.get(snap) ?? (still.has(snap) ? { yards: INCOMPLETE } : labelled());
  }

  const catches = snaps.filter(({ call, gain }) => call === 'pass' && gain?.yards);
  const moves = catches.flatMap((snap) => movements.get(snap) ?? []);
  if (moves.filter((by) => by === 0).length > MURKY_SHARE * moves.length) {
    for (const snap of catches)
      if (!movements.get(snap)) snap.gain = movements.has(snap) ? { yards: INCOMPLETE } : undefined;
  }
  return labels.size > 0 || still.size === snaps.length;
}

/** For a program that prints no spot or distance: the draw that is as wide as the call's range. */
function readByDraws(call: Call, snaps: Snap[], rules: Rules): boolean {
  const [least, most] = rangeOf(call, rules);
  const uses = snaps.flatMap((snap) =>
    cluesIn(snap, rules, false)
      .filter(({ entry }) => isDraw(entry))
      .map((clue) => ({ snap, clue })),
  );
  const options = [...groupBy(uses, ({ clue }) => clue.key).values()].flatMap((group) => {
    const values = distinct(group.map(({ clue }) => clue.value));
    const [lowest, highest] = [Math.min(...values), Math.max(...values)];
    return (lowest === 0 ? [least, 0] : [0]).map((offset) => {
      const echoes = group.filter(({ snap, clue }) => isEchoed(snap, clue.value + offset)).length / group.length;
      const misfit = Math.abs(lowest + offset - least) + Math.abs(highest + offset - most);
      return { group, offset, echoes, misfit };
    });
  });
  const best = bestBy(
    options.filter(({ misfit }) => misfit <= (most - least) / 2),
    ({ echoes, misfit }) => echoes - misfit / 100,
  );
  if (!best) return false;

  const isAlwaysDrawn = best.group.length === snaps.length;
  if (call === 'pass') for (const snap of snaps) snap.gain = { yards: INCOMPLETE };
  for (const { snap, clue } of best.group) {
    const yards = clue.value + best.offset;
    const isDropped = call === 'pass' && isAlwaysDrawn && best.echoes >= ECHOED_SHARE && !isEchoed(snap, yards);
    if (!isDropped) snap.gain = { yards, from: clue.entry };
  }
  return best.echoes >= SURE_SHARE;
}

/** After one play, a tally or an average is still whole, so a decimal there is most likely the gain. */
export function seemFractional(drives: Drive[]): boolean {
  const openers = drives.flatMap(({ snaps }) => snaps.slice(0, 1)).filter(({ call }) => call === 'run');
  const decimals = openers.flatMap(({ entries }) =>
    entries.filter(isText).flatMap(({ text }) => text.match(/\d+\.\d*[1-9]/g) ?? []),
  );
  return 2 * decimals.length > openers.length && distinct(decimals).length >= FEWEST_FOR_A_SIGN;
}

/** Fills in each snap's gain. Gives false if they are only a likely guess, which may pass a program but not accuse one. */
export function readGains(drives: Drive[], places: Places, rules: Rules): boolean {
  const snaps = drives.flatMap(wholeSnaps);
  const looksBack = drives.some(({ opening }) => opening.entries.some(isDraw));
  const clues = new Map(snaps.map((snap) => [snap, cluesIn(snap, rules, looksBack)]));
  const cluesOf = (snap: Snap) => clues.get(snap) ?? [];
  // The last snap may hold a recap of the whole drive, whose numbers would pass for movement.
  const movements = movementsIn(
    drives.flatMap((drive) => drive.snaps.slice(0, -1)),
    cluesOf,
  );
  const readBoth = (read: (call: Call, ofCall: Snap[]) => boolean) => {
    for (const snap of snaps) snap.gain = undefined;
    return CALLS.map((call) =>
      read(
        call,
        snaps.filter((snap) => snap.call === call),
      ),
    ).every(Boolean);
  };
  const byDraws = () => readBoth((call, ofCall) => readByDraws(call, ofCall, rules));
  const byMovement = () => readBoth((_, ofCall) => readByMovement(ofCall, movements, places, cluesOf));
  const explainsAll = () =>
    snaps.every(({ gain }) => gain) && !drives.some((drive) => replay(drive, { rules }).some(partsWays));

  if (movements.size === 0) return byDraws() || explainsAll();
  // If either reading has every drive end just when it should, that is no accident.
  const isSure = byMovement();
  if (explainsAll()) return isSure;
  // A wrong first down can shift most of a call's movements alike. Gains that were drawn and announced outweigh those.
  const gains = snaps.flatMap((snap) => (snap.gain?.yards ? isEchoed(snap, snap.gain.yards) : []));
  const isMisled = gains.filter(Boolean).length < ANNOUNCED_SHARE * gains.length;
  return (byDraws() && isMisled) || explainsAll() || byMovement();
}
