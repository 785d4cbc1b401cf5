/** `--save` rewrites its file after every answer, so it has to be sure of what is there first. */
import { stat } from 'node:fs/promises';
import { Refusal } from '../engine/refusal';
import { isSavedGame } from '../engine/saved-game';
import { printable } from '../engine/words';
import { checkWritable, readUserFile } from '../node/files';
import type { Prompt } from './prompt';

/** Scripts may rely on an earlier save being replaced, so only a person is asked. */
export async function checkSaveFile(path: string, prompt: Prompt): Promise<void> {
  await checkWritable(path);
  const size = await stat(path).then(
    (stats) => stats.size,
    () => 0,
  );
  if (size === 0) return;
  const name = printable(path);
  if (!isSavedGame(await readUserFile(path).catch(() => '')))
    throw new Refusal(`${name} is not a saved game, so it won't be replaced.`);
  if (!prompt.isInteractive) return;
  const answer = await prompt.ask(`${name} holds a saved game. Replace it? (y/n)`);
  if (!/^y(es)?$/i.test(answer?.trim() ?? ''))
    throw new Refusal(`${name} is as it was; "homeroom resume" goes on with it.`);
}
