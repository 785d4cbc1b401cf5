/** What some work is, by its words and names alone. Nothing is run. */
import type { Work } from '../work';
import { largestGroup } from '../../engine/lists';
import { CHECKERS } from '../../games/checkers';
import { countClues } from './entry-file';
import { listWork } from './read-work';
import { languageOf, readCode } from './source-text';

/** How many more of one game's words than of any other's make it plain. */
const CLEAR_LEAD = 3;
const STUDENTS_READ = 5;

export function gameIn(sources: { text: string }[]): string | undefined {
  const text = sources.map((source) => source.text).join('\n');
  const [first, second] = Object.entries(CHECKERS)
    .map(([game, { clues }]) => ({ game, clues: countClues(text, clues) }))
    .sort((one, other) => other.clues - one.clues);
  return first && first.clues - (second?.clues ?? 0) >= CLEAR_LEAD ? first.game : undefined;
}

/** Work that can't be read says so in its own report. */
const filesOf = async (work: Work) => (await listWork(work).catch(() => undefined))?.files ?? [];

export async function guessGame(work: Work[]): Promise<string | undefined> {
  const guesses: string[] = [];
  for (const one of work.slice(0, STUDENTS_READ)) {
    const guess = gameIn(await readCode(await filesOf(one)).catch(() => []));
    if (guess) guesses.push(guess);
  }
  return largestGroup(guesses, (guess) => guess)[0];
}

export async function holdsJava(work: Work[]): Promise<boolean> {
  for (const one of work) if ((await filesOf(one)).some(({ name }) => languageOf(name) === 'java')) return true;
  return false;
}
