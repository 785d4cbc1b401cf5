import { Refusal, attempt } from '../engine/refusal';
import { setUp, type Setup } from '../engine/setup';
import { line } from '../engine/words';
import { playable as games } from '../games/registry';
import { Failure } from './exit-status';
import type { Output } from './output';
import type { Prompt } from './prompt';

/** Gives undefined if the player quits. */
export async function chooseGame(prompt: Prompt, output: Output): Promise<Setup | undefined> {
  output.say([
    line('great', 'Homeroom Arcade'),
    ...games.map(({ title, tagline }, index) => line('plain', `  ${index + 1}. ${title.padEnd(12)}${tagline}`)),
  ]);
  for (;;) {
    const typed = (await prompt.ask(`Which game? (1 to ${games.length}, a name or a game code; q quits)`))?.trim();
    if (typed === undefined) throw new Failure('The input ended before a game was chosen.');
    if (/^\/?q(uit)?$/i.test(typed)) return undefined;
    const setup = attempt(() => setUp(games, { game: games[Number(typed) - 1]?.id ?? typed }));
    if (!(setup instanceof Refusal)) return setup;
    output.say([line('error', setup.message)]);
  }
}
