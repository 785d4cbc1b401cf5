/** Quantities that are spelled out in a language whose numbers we can't read. */
import { distinct, groupBy } from '../../engine/lists';
import { isText } from '../running/records';
import { parsed, type Passage } from './places';

const FEWEST_SIGHTINGS = 2;

function wordPairs({ entries }: Passage): string[] {
  return entries.filter(isText).flatMap((line) => {
    const words = parsed(line).shape.split(' ');
    return words.map((word, index) => `${words[index - 1] ?? ''} ${word}`);
  });
}

/** The passages with a word in them that comes up only when the quantity has that passage's value. */
export function spelledIn<Some extends Passage>(passages: Some[], valueOf: (passage: Some) => unknown): Set<Some> {
  const uses = passages.flatMap((passage) => distinct(wordPairs(passage)).map((word) => ({ word, passage })));
  const names = [...groupBy(uses, ({ word }) => word).values()].filter(
    (group) => group.length >= FEWEST_SIGHTINGS && distinct(group.map(({ passage }) => valueOf(passage))).length === 1,
  );
  return new Set(names.flat().map(({ passage }) => passage));
}
