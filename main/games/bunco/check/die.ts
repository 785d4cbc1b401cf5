/** Finds out whether a draw is a die, by giving it each of its values in turn and changing nothing else. */
import { parsed } from '../../../check/reading/places';
import type { Sitting } from '../../../check/reading/sitting';
import {
  isDraw,
  isText,
  type Draw,
  type Entry,
  type GameRecord,
  type Luck,
  type Site,
  type Text,
} from '../../../check/running/records';
import { distinct, groupBy, itemAt, largestGroup, range } from '../../../engine/lists';
import { ALL_ROLLS } from '../rules';

export const SIDES = 6;
const MOST_VALUES_TRIED = 12;
const FEWEST_FACES = 3;
/** A game is cut short once the draw has come up this many more times. */
const DRAWS_WATCHED = { same: 15, any: 400 };
const LAST_LINES = 4;
/** No match, a match, and three of a kind. */
const MOST_SCORES = 3;
/** A 4 and a 5 on most dice, so that no roll near the one on test is three of a kind. */
export const NEIGHBOURS = [0.55, 0.72];

interface Face {
  face: number;
  fraction: number;
  record: GameRecord;
}

export interface Die {
  draw: Draw;
  /** One for each of its equally likely values. A draw for all three dice at once has none. */
  faces: Face[];
  /** A line that prints it in digits, and how many times over. */
  shown?: { line: Text; times: number };
  /** The lines of code that print something different for each face. */
  pictures: Site[];
  /** Whether it changes the rest of the game, as a die that is only shaken for show doesn't. */
  matters: boolean;
  isSure: boolean;
}

const SIXTHS = range(0, SIDES - 1).flatMap((sixth) => [0.001, 0.999].map((edge) => (sixth + edge) / SIDES));
const firstValues = (size: number) =>
  range(0, Math.min(size, MOST_VALUES_TRIED) - 1).map((value) => (value + 0.5) / size);
export const codeOf = ({ site }: Entry) => site.split('|')[0];

/** The game again, with one draw changed. */
function luckWith(before: Draw[], changed: Draw, fraction: number): Luck {
  const set = [...before.map((draw) => draw.fraction), fraction, ...NEIGHBOURS];
  let [drawn, repeats, changedAt] = [0, 0, 0];
  return ({ site }, soFar) => {
    if (drawn === before.length) changedAt = soFar.length;
    if (drawn > before.length && site === changed.site) repeats++;
    const hasTold = () => soFar.slice(changedAt).some((entry) => isText(entry) && parsed(entry).numbers.length > 0);
    const isEnough = drawn > before.length + DRAWS_WATCHED.any || (repeats >= DRAWS_WATCHED.same && hasTold());
    return isEnough ? 'stop' : set[drawn++];
  };
}

/** What a game printed after one of its draws, until that draw came up again for another roll. */
function linesAfter({ entries }: GameRecord, index: number): Text[] {
  const draw = entries.filter(isDraw)[index];
  const lines: Text[] = [];
  for (const entry of draw ? entries.slice(entries.indexOf(draw)) : []) {
    if (isText(entry)) lines.push(entry);
    else if (draw && codeOf(entry) === codeOf(draw) && lines.some((line) => parsed(line).numbers.length > 0)) break;
  }
  return lines;
}

/** How a game went on after these lines, or how it ended where they are its last. */
function sequelOf({ entries }: GameRecord, told: Text[]): { course: string; numbers: string } {
  const all = entries.filter(isText);
  const lines = all.slice(
    Math.max(0, Math.min(all.findIndex((line) => line === told.at(-1)) + 1, all.length - LAST_LINES)),
  );
  const rest = entries.slice(entries.findIndex((entry) => entry === lines[0]));
  return {
    course: [entries.filter(isDraw).length, ...rest.map(({ site }) => site)].join(),
    numbers: lines.flatMap((line) => parsed(line).numbers).join(),
  };
}

/** For each line that any of the games prints, known by its code and its turn there: that line in each game. */
function linesAcross(games: Text[][]) {
  const lines = games.flatMap((all, game) =>
    [...groupBy(all, ({ site }) => site).values()].flatMap((some) =>
      some.map((line, turn) => ({ line, game, key: `${line.site} ${turn}`, at: all.indexOf(line) })),
    ),
  );
  return [
    ...groupBy(
      lines.sort((one, other) => one.at - other.at),
      ({ key }) => key,
    ).values(),
  ];
}

/** In each row, the numbers that most rows don't have. */
function oddOnesIn(rows: number[][]): number[][] {
  const timesIn = (row: number[], number: number) => row.filter((other) => other === number).length;
  const usual = (number: number) =>
    itemAt(rows.map((row) => timesIn(row, number)).sort(), Math.floor((rows.length - 1) / 2));
  return rows.map((row) => row.filter((number, slot) => timesIn(row.slice(0, slot + 1), number) > usual(number)));
}

/** The faces by the first line that shows them. Most dice count up with their draw, which fills any gap. */
function readFaces(games: Text[][], valueOf: (game: number) => number) {
  for (const lines of linesAcross(games)) {
    const odd = oddOnesIn(lines.map(({ line }) => parsed(line).numbers));
    const dieLike = distinct(odd.flatMap((numbers) => numbers.find((number) => number >= 1 && number <= SIDES) ?? []));
    if (2 * lines.length < games.length || dieLike.length < FEWEST_FACES) continue;

    const shifts = lines.flatMap(({ game }, row) => distinct(itemAt(odd, row)).map((face) => face - valueOf(game)));
    const [shift = 0] = largestGroup(shifts, (one) => one);
    const faces = games.map((_, game) => {
      const numbers = odd[lines.findIndex((line) => line.game === game)] ?? [];
      return numbers.includes(valueOf(game) + shift) ? valueOf(game) + shift : (numbers[0] ?? valueOf(game) + shift);
    });
    return { faces, line: itemAt(lines, 0).line, times: Math.min(...odd.map(({ length }) => length)) };
  }
  return undefined;
}

/** `index` counts the game's draws. Undefined if that draw is nothing like a die. */
export async function studyDraw(
  sitting: Sitting,
  { seed, entries }: GameRecord,
  index: number,
): Promise<Die | undefined> {
  const draws = entries.filter(isDraw);
  const draw = itemAt(draws, index);
  // One value more or less than there are rolls is meant for all three dice, and can't be set.
  if ((draw.size > 0 && draw.size < FEWEST_FACES) || Math.abs(draw.size - ALL_ROLLS.length) === 1) return undefined;
  const playAll = async (fractions: number[]) => {
    const records: GameRecord[] = [];
    for (const fraction of fractions)
      records.push(await sitting.play(seed, () => ({ luck: luckWith(draws.slice(0, index), draw, fraction) })));
    return records;
  };
  const differ = async (fractions: number[]) =>
    distinct(
      (await playAll(fractions)).map((record) =>
        linesAfter(record, index)
          .map(({ text }) => text)
          .join(),
      ),
    ).length > 1;

  // A wide range is meant for `%` if its first values differ. Otherwise it is tried at both edges of each sixth.
  const isWide = draw.size === 0 || draw.size > MOST_VALUES_TRIED;
  const isInSixths = draw.size === 0 || (isWide && !(await differ(firstValues(draw.size).slice(0, 2))));
  if (isInSixths && draw.size > 0 && !(await differ([0, 0.999]))) return undefined;
  const fractions = isInSixths ? SIXTHS : firstValues(draw.size);
  const records = await playAll(fractions);

  const valueOf = (game: number) => (isInSixths ? Math.floor(game / 2) : game);
  const games = records.map((record) => linesAfter(record, index));
  const printed = readFaces(games, valueOf);
  const sequels = records.map((record, game) => sequelOf(record, itemAt(games, game)));
  const fates = sequels.map(({ course, numbers }) => course + numbers);
  // A die scores or it doesn't. A lucky number that is printed again later differs in every game.
  const scores = distinct(sequels.map(({ numbers }) => numbers)).length;
  const matters = distinct(sequels.map(({ course }) => course)).length > 1 || (scores > 1 && scores <= MOST_SCORES);
  const isWholeRoll = draw.size === ALL_ROLLS.length;
  const looksLikeOne = draw.size === 0 || draw.size === SIDES || (draw.least === 1 && draw.size < MOST_VALUES_TRIED);
  if (!printed && !(matters && (looksLikeOne || isWholeRoll))) return undefined;

  const pictures = [...groupBy(linesAcross(games).flat(), ({ line }) => line.site)].flatMap(([site, lines]) => {
    const texts = [...groupBy(lines, ({ game }) => game).values()].map((some) =>
      some.map(({ line }) => line.text).join(),
    );
    return distinct(texts).length >= SIDES ? site : [];
  });
  const faces = records.map((record, game) => ({
    face: printed?.faces[game] ?? valueOf(game) + 1,
    fraction: itemAt(fractions, game),
    record,
  }));
  // In round 1 a 1 scores, which bears out faces that aren't printed.
  const isSure = printed !== undefined || draw.least === 1 || fates[0] !== fates.at(-1);
  return { draw, faces: isWholeRoll ? [] : faces, shown: printed, pictures, matters, isSure };
}
