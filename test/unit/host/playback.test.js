import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startHost } from '../../support/host';
import { BUNCO_SAMPLE, RAP_SHEET } from '../../support/samples';

let arcade;
const tick = () => vi.advanceTimersToNextTimerAsync();

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  // Writes are dropped, because the real ones keep timers of their own.
  arcade = await startHost(undefined, { speed: 'normal', write: async () => undefined, read: async () => undefined });
});
afterEach(() => vi.useRealTimers());

test("the log and the stage reveal a roll together, so the console doesn't spoil the dice", async () => {
  await arcade.request('startGame', { game: 'bunco', outcomes: '111' });
  await arcade.type('r');
  expect([arcade.log.at(-1), arcade.game.scene.total]).toEqual(['> roll', 0]);
  await tick();
  expect(arcade.log).toContain('Bunco!');
  expect(arcade.game.scene.total).toBe(21);
  expect(vi.getTimerCount()).toBe(0);
});

test('input during an animation finishes it at once, and is not lost', async () => {
  await arcade.request('startGame', { game: 'football', outcomes: '6,3' });
  await Promise.all([arcade.request('answer', 'run'), arcade.request('answer', 'pass')]);
  expect(arcade.game.scene.ballOn).toBe(19);
  await tick();
  expect(arcade.game.scene.ballOn).toBe(16);
});

test('"all" gives one roll a beat, so that stop really stops and skip goes to the end', async () => {
  await arcade.request('startGame', { game: 'bunco', outcomes: BUNCO_SAMPLE });
  await arcade.type('all');
  while (arcade.game.moves < 3) await tick();
  await arcade.request('control', 'pause');
  expect([arcade.game.moves, arcade.game.scene.total, vi.getTimerCount()]).toEqual([3, 23, 0]);

  await arcade.request('control', 'auto');
  await arcade.request('control', 'skip');
  expect([arcade.game.phase, arcade.game.scene.total, vi.getTimerCount()]).toEqual(['finished', 30, 0]);
});

test('"all" left alone plays to the end', async () => {
  await arcade.request('startGame', { game: 'bunco', outcomes: BUNCO_SAMPLE });
  await arcade.type('all');
  await vi.runAllTimersAsync();
  expect([arcade.game.phase, arcade.log.at(-1)]).toEqual(['finished', 'Game Over']);
});

test('the rap show goes a line a second, and can be paused and skipped', async () => {
  await arcade.request('newGame', 'rap');
  await arcade.type(...RAP_SHEET);
  await vi.advanceTimersByTimeAsync(2000);
  expect(arcade.log.at(-1)).toBe('Ada: I am the cat');
  await arcade.request('control', 'pause');
  expect([arcade.game.clock, vi.getTimerCount()]).toEqual(['paused', 0]);
  await arcade.request('control', 'resume');
  await vi.advanceTimersByTimeAsync(1000);
  expect(arcade.log.at(-1)).toBe('Ada: In a top hat cat');
  await arcade.request('control', 'skip');
  expect(arcade.game.scene.phase).toBe('judging');
});

test('a game that is left stops its clock, and is found where it was', async () => {
  await arcade.request('startGame', { game: 'bunco', outcomes: BUNCO_SAMPLE });
  await arcade.type('all');
  await arcade.request('visitGame', 'football');
  expect(vi.getTimerCount()).toBe(0);
  await arcade.request('visitGame', 'bunco');
  expect([arcade.game.moves, arcade.game.scene.total]).toEqual([1, 21]);
});

test('going home stops the clock too', async () => {
  await arcade.request('startGame', { game: 'bunco', outcomes: BUNCO_SAMPLE });
  await arcade.type('all');
  await arcade.request('go', 'home');
  expect(vi.getTimerCount()).toBe(0);
});

test('undo and redo show the position without playing up to it', async () => {
  await arcade.request('startGame', { game: 'football', outcomes: '6,3' });
  await arcade.type('r', 'r', '/undo');
  expect(arcade.game).toMatchObject({ scene: { ballOn: 19 }, motion: undefined, canRedo: true });
  await arcade.type('/redo');
  expect(arcade.game).toMatchObject({ scene: { ballOn: 16 }, motion: undefined, canRedo: false });
});

test('a finished game can be stepped through and replayed, and stays unmarked', async () => {
  await arcade.request('startGame', { game: 'football', outcomes: '15,15' });
  await arcade.type('p', 'p');
  await tick();
  await arcade.request('control', 'undo');
  expect(arcade.game).toMatchObject({ phase: 'replaying', scene: { ballOn: 10 } });
  await arcade.request('control', 'replay');
  expect(arcade.game).toMatchObject({ clock: 'running', scene: { ballOn: 25 } });
  await arcade.request('control', 'undo');
  expect(arcade.game).toMatchObject({ clock: 'paused', move: 0, moves: 2 });
  await arcade.request('control', 'redo');
  await vi.runAllTimersAsync();
  expect(arcade.game).toMatchObject({ move: 1, scene: { ballOn: 10 } });
  await arcade.request('control', 'resume');
  await vi.runAllTimersAsync();
  expect(arcade.game).toMatchObject({ phase: 'finished', marks: ['Scripted'] });
});

test('reduced motion reveals a play at once', async () => {
  await arcade.request('preferReducedMotion', true);
  await arcade.request('startGame', { game: 'football', outcomes: '6' });
  await arcade.type('r');
  expect([arcade.game.scene.ballOn, vi.getTimerCount()]).toEqual([19, 0]);
});
