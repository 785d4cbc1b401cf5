/** Tells a student's latest file from their drafts, by the names alone. */

const ASIDE = /\b(old(er|est)?\b|copy|backup|draft)/;
/** In Java, a tester is often the class that starts the program. */
const PYTHON_ASIDE = /\b(test|scratch)/;
const LAST = /\b(final|latest|newest|new|fixed)\b/g;
const NUMBER = /\b(?:(?:v|ver|version) )?(\d+)\b/g;

/** `oldGame_v2.py` is "old game v 2", so that the "test" in "latest" is no word. */
const wordsOf = (name: string) =>
  (name.replace(/\.\w+$/, '').match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+|\d+/gu) ?? []).join(' ').toLowerCase();

function versionOf(name: string): { title: string; rank: number } {
  const words = wordsOf(name);
  const numbers = [...words.matchAll(NUMBER)].map(([, number]) => Number(number));
  const lastWords = words.match(LAST)?.length ?? 0;
  return {
    title: words.replace(LAST, '').replace(NUMBER, '').replaceAll(' ', '') + name.slice(name.lastIndexOf('.')),
    // game.py is later than game_v1.py, and earlier than game_v2.py.
    rank: 1e9 * lastWords + (numbers.at(-1) ?? 1.5),
  };
}

const isSetAside = (name: string) =>
  ASIDE.test(wordsOf(name)) || (!name.endsWith('.java') && PYTHON_ASIDE.test(wordsOf(name)));

/** Those that are marked as old, and those that have a later version beside them. */
export function draftsAmong(names: string[]): Set<string> {
  const versions = names.map((name) => ({ name, ...versionOf(name) }));
  const isDraft = ({ name, title, rank }: (typeof versions)[number]) =>
    isSetAside(name) || versions.some((other) => other.title === title && other.rank > rank);
  return new Set(versions.filter(isDraft).map(({ name }) => name));
}
