/** Quantities that are shown without digits: spelled in any language, or drawn in characters. */
import { distinct, groupBy } from '../../engine/lists';
import { parseLine } from './numbers';
import type { Passage } from './places';
import { isText } from '../running/records';

const FEWEST_SIGHTINGS = 4;

function wordPairs({ entries }: Passage): string[] {
  return entries.filter(isText).flatMap(({ text }) => {
    const words = parseLine(text).shape.split(' ');
    return words.map((word, index) => `${words[index - 1] ?? ''} ${word}`);
  });
}

/** The moments with a word in them that comes up only when the quantity has that moment's value. */
export function namedIn<Moment extends Passage>(moments: Moment[], valueOf: (moment: Moment) => unknown): Set<Moment> {
  const uses = moments.flatMap((moment) => distinct(wordPairs(moment)).map((word) => ({ word, moment })));
  const names = [...groupBy(uses, ({ word }) => word).values()].filter(
    (group) => group.length >= FEWEST_SIGHTINGS && distinct(group.map(({ moment }) => valueOf(moment))).length === 1,
  );
  return new Set(names.flat().map(({ moment }) => moment));
}

const isFunction = <Item>(items: Item[], from: (item: Item) => unknown, to: (item: Item) => unknown) =>
  [...groupBy(items, from).values()].every((group) => distinct(group.map(to)).length === 1);

/**
 * For each moment, the digit-free text of every line of code that prints the same for the same `cause`. That leaves
 * out chatter, and keeps a picture of the cause if there is one.
 */
export function picturesOf<Moment extends Passage>(moments: Moment[], causeOf: (moment: Moment) => string): string[] {
  const parts = moments.flatMap((moment, index) =>
    [...groupBy(moment.entries.filter(isText), ({ site }) => site)].map(([site, lines]) => {
      const picture = lines.map(({ text }) => text.replace(/[ ]*\d+[ ]*/g, '')).join('\n');
      return { index, site, picture, cause: causeOf(moment) };
    }),
  );
  const pictures = moments.map(() => '');
  for (const fromOneSite of groupBy(parts, ({ site }) => site).values()) {
    if (
      !isFunction(
        fromOneSite,
        ({ cause }) => cause,
        ({ picture }) => picture,
      )
    )
      continue;
    for (const { index, picture } of fromOneSite) pictures[index] = `${pictures[index] ?? ''}${picture}`;
  }
  return pictures;
}

/** Whether a reader could tell the value from the picture every time. */
export function tellsApart(pictures: string[], values: string[]): boolean {
  return isFunction(
    [...pictures.keys()],
    (index) => pictures[index],
    (index) => values[index],
  );
}
