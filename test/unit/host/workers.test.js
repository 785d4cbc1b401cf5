import { expect, test, vi } from 'vitest';
import { startFakeWorker } from '../../support/fake-worker';
import { startHost } from '../../support/host';

const silentWorker = (terminate = () => undefined) => ({ post() {}, terminate });
const failingWorker = ({ onError }) => ({ post: () => onError(new Error('No memory')), terminate() {} });

test('play goes on while a hint is being worked out', async () => {
  const arcade = await startHost(undefined, { startWorker: () => silentWorker() });
  await arcade.request('newGame', 'football');
  await arcade.type('/hint', 'r');
  expect(arcade.game.moves).toBe(1);
});

test('cancelling a simulation stops its workers', async () => {
  const terminate = vi.fn();
  const startWorker = vi.fn(() => silentWorker(terminate));
  const arcade = await startHost(undefined, { startWorker });
  await arcade.request('simulate', { games: '1e9', seed: '' });
  await arcade.request('cancelSimulation');
  expect([startWorker.mock.calls.length, terminate.mock.calls.length]).toEqual([1, 1]);
});

test('a failed solve is tried again', async () => {
  const arcade = await startHost(undefined, {
    startWorker: vi.fn(startFakeWorker).mockImplementationOnce(failingWorker),
  });
  expect(await arcade.request('exactOdds')).toBeUndefined();
  expect((await arcade.request('exactOdds')).win.best).toBeCloseTo(0.6302, 4);
});

test("a failed coach is tried again, and its findings wait for the play's end", async () => {
  const arcade = await startHost(undefined, {
    speed: 'slow',
    startWorker: vi.fn(startFakeWorker).mockImplementationOnce(failingWorker),
  });
  await arcade.request('startGame', { game: 'football', outcomes: '3' });
  await arcade.request('toggleCoach');
  await vi.waitFor(() => expect(arcade.view.notice).toBeDefined(), 60_000);
  await arcade.request('visitGame', 'football');
  await vi.waitFor(() => expect(arcade.game.advice).toBeDefined(), 60_000);
  const before = arcade.snapshots.length;
  await arcade.type('r');
  await vi.waitFor(() => expect([arcade.game.clock, arcade.game.advice?.calls.length]).toEqual(['idle', 2]), 60_000);
  const inMotion = arcade.snapshots.slice(before).filter(({ play }) => play.motion);
  expect(inMotion.length).toBeGreaterThan(0);
  expect(inMotion.filter(({ play }) => play.advice)).toEqual([]);
});

test('the projector is sent the stage, and no log, sheet or advice', async () => {
  const arcade = await startHost();
  await arcade.request('newGame', 'rap');
  await arcade.request('editSheet', { field: 4, text: 'A secret line', isDone: true });
  expect(arcade.host.projection.slide.stage.game).toBe('rap');
  expect(JSON.stringify(arcade.host.projection)).not.toMatch(/secret|"log"/);
});
