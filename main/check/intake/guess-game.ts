/** Which assignment some work is, by its words alone. Nothing is run. */
import type { Work } from '../work';
import { decodeText } from '../../engine/decode-text';
import { largestGroup } from '../../engine/lists';
import { CHECKERS } from '../../games/checkers';
import { countClues, languageOf } from './entry-file';
import { readWork } from './read-work';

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

export async function guessGame(work: Work[]): Promise<string | undefined> {
  const guesses: string[] = [];
  for (const one of work.slice(0, STUDENTS_READ)) {
    // Work that can't be read says so in its own report.
    const { files } = await readWork(one).catch(() => ({ files: [] }));
    const guess = gameIn(
      files.filter(({ name }) => languageOf(name)).map(({ bytes }) => ({ text: decodeText(bytes) })),
    );
    if (guess) guesses.push(guess);
  }
  return largestGroup(guesses, (guess) => guess)[0];
}
