import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { fileStore } from '../../../main/desktop/file-store';
import { startHost } from '../../support/host';
import { scratchFolder } from '../../support/scratch';

async function hostWithWrites() {
  const folder = scratchFolder();
  const write = vi.fn(fileStore(folder).write);
  return { arcade: await startHost(folder, { write }), write, games: () => readdirSync(join(folder, 'games')) };
}

test('a write that is under way when its game is deleted does not bring it back', async () => {
  const { arcade, write, games } = await hostWithWrites();
  await arcade.request('startGame', { game: 'rap' });
  const [{ name }] = await arcade.history();
  let finish;
  write.mockImplementationOnce(async (...message) => {
    await new Promise((resolve) => (finish = resolve));
    await fileStore(arcade.folder).write(...message);
  });
  await arcade.request('editSheet', { field: 0, text: 'A', isDone: false });
  await vi.waitFor(() => expect(finish).toBeDefined(), 60_000);
  const deleting = arcade.request('deleteStoredGame', name);
  // These take the delete as far as it can go while the write is held.
  for (let read = 0; read < 20; read++) await arcade.history();
  finish();
  await deleting;
  await arcade.host.close();
  expect(games()).toEqual([]);
});

test('deleting them all drops a game that the disk never took', async () => {
  const { arcade, write, games } = await hostWithWrites();
  await arcade.request('startGame', { game: 'bunco' });
  write.mockRejectedValue(new Error('ENOSPC'));
  await arcade.request('startGame', { game: 'football' });
  await arcade.request('deleteAllGames');
  write.mockImplementation(fileStore(arcade.folder).write);
  await arcade.host.close();
  expect(games()).toEqual([]);
});

test('the notice is about one visit, but earlier deletes can still be put back', async () => {
  const arcade = await startHost();
  for (const game of ['bunco', 'football']) await arcade.request('startGame', { game });
  const [one, other] = await arcade.history();
  await arcade.request('deleteStoredGame', one.name);
  await arcade.request('go', 'odds');
  expect(arcade.view.notice).toBeUndefined();
  await arcade.request('deleteStoredGame', other.name);
  expect(arcade.view.notice.text).toBe('The game is deleted.');
  await arcade.request('undoDelete');
  expect(arcade.view).toMatchObject({ notice: undefined, hasDeletedGames: true });
  await arcade.request('undoDelete');
  expect(arcade.view).toMatchObject({ notice: undefined, hasDeletedGames: false });
  expect(await arcade.history()).toEqual([one, other]);

  await arcade.request('deleteStoredGame', one.name);
  await arcade.request('deleteAllGames');
  expect(arcade.view.hasDeletedGames).toBe(false);
});

test("a game that another copy took over isn't mistaken for a deleted one", async () => {
  const one = await startHost();
  await one.request('startGame', { game: 'football' });
  const other = await startHost(one.folder);
  await other.request('visitGame', 'football');
  await other.type('p');
  await one.type('r');
  expect(await one.history()).toHaveLength(2);
});

test("with Keep my games off, the last user's game is not offered", async () => {
  const first = await startHost();
  await first.request('startGame', { game: 'football' });
  await first.request('changeSettings', { keepGames: false });
  expect((await startHost(first.folder)).view.resumable).toEqual([]);
});
