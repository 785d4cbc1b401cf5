import type { Playthrough } from '../engine/playthrough';
import { readSavedGame, type SavedGame } from '../engine/saved-game';
import { beatsOf } from '../engine/transcript';
import { line } from '../engine/words';
import { playable } from '../games/registry';
import { readUserFile } from '../node/files';
import { withFile } from './exit-status';
import type { Output } from './output';

export function openSaved(path: string): Promise<SavedGame> {
  return withFile(async () => readSavedGame(playable, await readUserFile(path)));
}

export async function retell(playthrough: Playthrough, output: Output): Promise<void> {
  for (const beat of beatsOf(playthrough)) {
    await output.tell(playthrough.setup, [beat]);
    const question = beat.lines.find(({ tone }) => tone === 'question');
    const answer = playthrough.answers[beat.move];
    if (question && answer !== undefined) output.echo(question.text, answer);
  }
}

export async function replay(path: string, output: Output): Promise<void> {
  const { playthrough } = await openSaved(path);
  await retell(playthrough, output);
  if (!playthrough.isOver) output.say([line('note', 'The saved game stops here, unfinished.')]);
}
