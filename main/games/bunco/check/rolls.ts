/** The ways that a record of a Bunco program might be cut into rolls: by its draws, or by the dice that it prints. */
import type { Passage, Places, Reading } from '../../../check/reading/places';
import { isDraw, isText, type Draw, type Entry, type GameRecord, type Text } from '../../../check/running/records';
import { distinct, groupBy, largestGroup } from '../../../engine/lists';
import type { Dice } from '../rules';

export const DICE = 3;
const SIDES = 6;
/** Wide enough for a die that is off by one at either end. */
const DIE_LIKE = { least: 0, most: 7, fewestFaces: 4, commonestShare: 0.45 };
const MOST_SOURCES = 8;
const MOST_PRINTED_WAYS = 12;
const MIXED_WAYS = 3;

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

export interface Way {
  cutter: Cutter;
  /** Whether the dice are taken from what was printed, with no draw to bear them out. */
  isPrinted: boolean;
}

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

/** Whether this line's code prints again before the next draw, as it does for a history or an animation. */
function isPrintedAgain(entries: Entry[], at: number): boolean {
  for (let next = at + 1; entries[next] && entries[next]?.kind !== 'draw'; next++) {
    if (entries[next]?.site === entries[at]?.site) return true;
  }
  return false;
}

/** A roll starts at the draw behind its printed dice, since its points may be printed before them. */
function byPrints(places: Places, slotsOf: Finder, takesLast: boolean): Cutter {
  return (entries) => {
    const cuts: Cut[] = [];
    let held: number[] = [];
    let start: number | undefined;
    entries.forEach((entry, at) => {
      if (isDraw(entry)) start ??= at;
      if (!isText(entry) || (takesLast && isPrintedAgain(entries, at))) return;
      const { shape, numbers } = places.parse(entry.text);
      const faces = slotsOf(entry, shape).flatMap((slot) => numbers[slot] ?? []);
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

type Finder = (line: Text, shape: string) => number[];

/** Among lines of one kind, the slots that behave like dice: three in a row, or else one alone. */
function diceSlots(lines: Text[], places: Places): number[][] {
  const rows = lines.map(({ text }) => places.parse(text).numbers).filter(({ length }) => length > 0);
  const column = (slot: number) => rows.map((row) => row[slot] ?? -1);
  const dieLike = [...(rows[0] ?? []).keys()].filter((slot) => isDieLike(column(slot)));
  const threes = (slots: number[]) => slots.slice(0, 1 - DICE).map((_, at) => slots.slice(at, at + DICE));
  // A die may be shown twice over, as a picture and as a digit.
  const unrepeated = dieLike.filter((slot) => column(slot).join() !== column(slot - 1).join());
  const runs = threes(unrepeated.length >= DICE ? unrepeated : dieLike);
  return runs.length > 0 ? runs : dieLike.slice(-1).map((slot) => [slot]);
}

/** Three numbers with no word between them. This finds dice in wordings too rare to learn, such as a Bunco's. */
function bareTriple(shape: string): number[] {
  const found = /(?<!# )# # (?:and )?#(?! #)/.exec(shape);
  const first = shape.slice(0, found?.index).split('#').length - 1;
  return found ? [first, first + 1, first + 2] : [];
}

function printedWays(sample: GameRecord[], places: Places): Cutter[] {
  const lines = sample.flatMap(({ entries }) => entries.filter(isText));
  const findersBy = (kindOf: (line: Text, shape: string) => string): Finder[] => {
    const kinds = [...groupBy(lines, (line) => kindOf(line, places.parse(line.text).shape))];
    const slots = new Map(kinds.map(([kind, group]) => [kind, diceSlots(group, places)]));
    const inAny =
      (pick: number): Finder =>
      (line, shape) =>
        slots
          .get(kindOf(line, shape))
          ?.filter(({ length }) => length === DICE)
          .at(pick) ?? [];
    const inOne = [...slots].flatMap(([kind, options]) =>
      options.map(
        (option): Finder =>
          (line, shape) =>
            kindOf(line, shape) === kind && shape.includes('#') ? option : [],
      ),
    );
    return [inAny(0), inAny(-1), ...inOne.slice(0, MOST_PRINTED_WAYS)];
  };
  const finders = [
    (_: Text, shape: string) => bareTriple(shape),
    ...findersBy(({ site }) => site),
    ...findersBy((_, shape) => shape.split('#')[0] ?? ''),
    ...findersBy((_, shape) => shape),
  ];
  return [false, true].flatMap((takesLast) => finders.map((finder) => byPrints(places, finder, takesLast)));
}

/** For a program that plays the whole game first and prints it afterwards: the drawn dice, at the printed ones' lines. */
function afterwards(drawn: Cutter, printed: Cutter): Cutter {
  return (entries) => {
    const [draws, prints] = [drawn(entries), printed(entries)];
    return draws.length === prints.length
      ? draws.map((cut, index) => ({ ...cut, at: prints[index]?.at ?? cut.at }))
      : [];
  };
}

/** The likeliest first. */
export function waysToCut(sample: GameRecord[], places: Places): Way[] {
  const [drawn, printed] = [drawnWays(sample), printedWays(sample, places)];
  const mixed = drawn
    .slice(0, 1)
    .flatMap((first) => printed.slice(0, MIXED_WAYS).map((other) => afterwards(first, other)));
  const ways = [...drawn, ...mixed, ...printed].map((cutter) => ({ cutter, isPrinted: printed.includes(cutter) }));
  const signature = ({ cutter }: Way) =>
    sample.map(({ entries }) => cutter(entries).map(({ at, dice }) => [at, dice])).join(';');
  return [...groupBy(ways, signature)].flatMap(([cuts, [way]]) => (way && /\d/.test(cuts) ? [way] : []));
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
