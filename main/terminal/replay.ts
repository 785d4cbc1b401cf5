import { readSavedGame } from '../engine/saved-game';
import { beatsOf } from '../engine/transcript';
import { line } from '../engine/words';
import { games } from '../games/registry';
import { readUserFile } from '../node/files';
import { withFile } from './exit-status';
import type { Output } from './output';

export async function replay(path: string, output: Output): Promise<void> {
  const { playthrough } = await withFile(async () => readSavedGame(games, await readUserFile(path)));
  const { game, answers, isOver } = playthrough;

  for (const beat of beatsOf(playthrough)) {
    await output.tell(game, [beat]);
    const question = beat.lines.find(({ tone }) => tone === 'question');
    const answer = answers[beat.move];
    if (question && answer !== undefined) output.echo(question.text, answer);
  }
  if (!isOver) output.say([line('note', 'The saved game stops here, unfinished.')]);
}
