/** The ways that a record of a Bunco program might be cut into rolls: by its draws, or by the dice that it prints. */
import type { Passage, Places, Reading } from '../../../check/places';
import { isDraw, isText, type Draw, type Entry, type GameRecord, type Text } from '../../../check/records';
import { distinct, groupBy, largestGroup } from '../../../engine/lists';
import type { Dice } from '../rules';

export const DICE = 3;
const SIDES = 6;
/** Wide enough for a die that is off by one at either end. */
const DIE_LIKE = { least: 0, most: 7, fewestFaces: 4, commonestShare: 0.45 };
const MOST_SOURCES = 8;
const MOST_PRINTED_WAYS = 12;

/** Three dice, and all that the program did until the next three. */
export interface Throw extends Passage {
  dice: Dice;
  from: Entry;
}

interface Cut {
  at: number;
  dice: Dice;
  from: Entry;
}

export type Cutter = (entries: Entry[]) => Cut[];

function isDieLike(values: number[]): boolean {
  return (
    values.every((value) => Number.isInteger(value) && value >= DIE_LIKE.least && value <= DIE_LIKE.most) &&
    distinct(values).length >= DIE_LIKE.fewestFaces &&
    largestGroup(values, (value) => value).length <= DIE_LIKE.commonestShare * values.length
  );
}

function faceOf({ source, value }: Draw): number {
  return source === 'fraction' ? Math.floor(value * SIDES) : Math.floor(value);
}

/** `takesLast` is for a program that shakes the dice for show, and keeps the last three. */
function byDraws(counts: (draw: Draw) => boolean, shift: number, takesLast: boolean): Cutter {
  return (entries) => {
    const cuts: Cut[] = [];
    let held: { at: number; draw: Draw }[] = [];
    entries.forEach((entry, at) => {
      if (!isDraw(entry) || !counts(entry)) return;
      held.push({ at, draw: entry });
      if (held.length < DICE || (takesLast && entries[at + 1]?.kind === 'draw')) return;
      const [first, second, third] = held.slice(-DICE);
      if (!first || !second || !third) return;
      const face = ({ draw }: { draw: Draw }) => faceOf(draw) + shift;
      cuts.push({ at: first.at, dice: [face(first), face(second), face(third)], from: first.draw });
      held = [];
    });
    return cuts;
  };
}

function drawnWays(sample: GameRecord[]): Cutter[] {
  const draws = sample.flatMap(({ entries }) => entries.filter(isDraw));
  const keyOf = ({ site, source }: Draw) => `${source}@${site}`;
  const sources = [...groupBy(draws, ({ source }) => source)].filter(([, group]) => isDieLike(group.map(faceOf)));
  const dice = sources.flatMap(([, group]) => group);
  const isDie = (draw: Draw) => sources.some(([source]) => source === draw.source);
  const shifts = dice.some((draw) => faceOf(draw) === 0) ? [1, 0] : [0];

  const subsets = [
    ...sources.map(
      ([source]) =>
        (draw: Draw) =>
          draw.source === source,
    ),
    ...distinct(dice.map(keyOf))
      .slice(0, MOST_SOURCES)
      .flatMap((key) => [(draw: Draw) => isDie(draw) && keyOf(draw) !== key, (draw: Draw) => keyOf(draw) === key]),
  ];
  if (dice.length === 0) return [];
  return shifts.flatMap((shift) => [
    byDraws(isDie, shift, false),
    byDraws(isDie, shift, true),
    ...subsets.map((counts) => byDraws(counts, shift, false)),
  ]);
}

/** A roll starts at the draw behind its printed dice, since its points may be printed before them. */
function byPrints(places: Places, slotsOf: (line: Text, shape: string) => number[]): Cutter {
  return (entries) => {
    const cuts: Cut[] = [];
    let held: number[] = [];
    let start: number | undefined;
    entries.forEach((entry, at) => {
      if (isDraw(entry) && held.length === 0 && (start === undefined || entries[at - 1]?.kind !== 'draw')) start ??= at;
      if (!isText(entry)) return;
      const { shape, numbers } = places.parse(entry.text);
      const faces = slotsOf(entry, shape).map((slot) => numbers[slot] ?? 0);
      if (faces.length > 0) start ??= at;
      const [first, second, third] = (held = [...held, ...faces]);
      if (first === undefined || second === undefined || third === undefined) return;
      const from = entries[start ?? at];
      cuts.push({ at: start ?? at, dice: [first, second, third], from: from && isDraw(from) ? from : entry });
      [held, start] = [[], undefined];
    });
    return cuts;
  };
}

function printedWays(sample: GameRecord[], places: Places): Cutter[] {
  const lines = sample.flatMap(({ entries }) => entries.filter(isText));
  const wordings = [...groupBy(lines, ({ text }) => places.parse(text).shape)].flatMap(([shape, group]) => {
    const rows = group.map(({ text }) => places.parse(text).numbers);
    const slots = [...(rows[0] ?? []).keys()].filter((slot) => isDieLike(rows.map((row) => row[slot] ?? 0)));
    const runs = slots.filter((slot) => slots.includes(slot + 1) && slots.includes(slot + 2));
    return slots.length > 0
      ? [
          {
            shape,
            slots,
            runs: runs.map((slot) => [slot, slot + 1, slot + 2]),
            sites: distinct(group.map(({ site }) => site)),
          },
        ]
      : [];
  });
  const anyWording = (pick: (runs: number[][]) => number[] | undefined) => (_: Text, shape: string) =>
    pick(wordings.find((wording) => wording.shape === shape)?.runs ?? []) ?? [];

  const ways = [
    anyWording((runs) => runs[0]),
    anyWording((runs) => runs.at(-1)),
    ...wordings.flatMap((wording) =>
      wording.runs.map((run) => (_: Text, shape: string) => (shape === wording.shape ? run : [])),
    ),
    ...wordings.flatMap((wording) =>
      wording.slots.slice(-1).map((slot) => (_: Text, shape: string) => (shape === wording.shape ? [slot] : [])),
    ),
    ...wordings.flatMap(({ sites, runs: [run], shape: wanted }) =>
      run && sites.length > 1
        ? sites.map((site) => (line: Text, shape: string) => (line.site === site && shape === wanted ? run : []))
        : [],
    ),
  ];
  return ways.slice(0, MOST_PRINTED_WAYS).map((slotsOf) => byPrints(places, slotsOf));
}

/** The likeliest first. */
export function waysToCut(sample: GameRecord[], places: Places): Cutter[] {
  const signature = (cutter: Cutter) =>
    sample
      .slice(0, 10)
      .map(({ entries }) =>
        cutter(entries)
          .map(({ at, dice }) => [at, dice])
          .join(),
      )
      .join(';');
  const different = groupBy([...drawnWays(sample), ...printedWays(sample, places)], signature);
  return [...different].flatMap(([cuts, [cutter]]) => (cutter && /\d/.test(cuts) ? [cutter] : []));
}

export function cutIntoThrows({ entries }: GameRecord, cutter: Cutter, places: Places): Throw[] {
  const cuts = cutter(entries);
  return cuts.map(({ at, dice, from }, index) => ({
    ...places.read(entries.slice(at, cuts[index + 1]?.at)),
    dice,
    from,
  }));
}

/** Whether the three faces are among these numbers, in any order, or run together as one. */
export function showsDice(readings: Reading[], dice: Dice): boolean {
  const values = readings.map(({ value }) => value);
  const timesIn = (some: readonly number[], face: number) => some.filter((value) => value === face).length;
  return dice.every((face) => timesIn(values, face) >= timesIn(dice, face)) || values.includes(Number(dice.join('')));
}
