import { join } from 'node:path';
import { expect, test } from 'vitest';
import { guessGame } from '../../main/check/intake/guess-game';
import { root } from '../../scripts/lib/project.js';
import { workAt } from '../support/intake';

test.each(['football', 'bunco', 'rap'])(
  'a %s class is known by its words, and no student is taken for another game',
  async (game) => {
    const { work } = await workAt(join(root, 'test/students', game));
    expect(await guessGame(work)).toBe(game);
    for (const one of work) expect([game, undefined]).toContain(await guessGame([one]));
  },
);
