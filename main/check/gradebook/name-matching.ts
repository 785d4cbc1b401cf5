/** Pairs students with a gradebook's rows by name. A wrong mark is worse than a missing one, so any doubt pairs nothing. */
import { distinct, groupBy } from '../../engine/lists';

/** "Núñez, Ana María" is also "Ana Maria Nunez", "ana_maria_nunez" and Canvas's "nunezanamaria". */
function spellingsOf(name: string): string[] {
  const words =
    name
      .normalize('NFKD')
      .replace(/(?<=\p{Script=Latin})\p{M}+|['’]/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return distinct(words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join('')));
}

/** For each student, the places in `names` that could be theirs. It is theirs for sure only if `isClear`. */
export function matchNames(students: string[], names: string[]): { places: number[]; isClear: boolean }[] {
  const spellings = names.flatMap((name, place) => spellingsOf(name).map((spelling) => ({ spelling, place })));
  const bySpelling = groupBy(spellings, ({ spelling }) => spelling);
  const found = students.map((student) =>
    distinct(spellingsOf(student).flatMap((spelling) => bySpelling.get(spelling)?.map(({ place }) => place) ?? [])),
  );
  const claims = groupBy(found.flat(), (place) => place);
  return found.map((places) => ({
    places,
    isClear: places.length === 1 && places.every((place) => claims.get(place)?.length === 1),
  }));
}
