import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND } from '../../scripts/lib/project.js';
import { scratchFolder } from '../support/scratch';
import { homeroom, startHomeroom } from './command';

test('--save replaces an empty file or an earlier save, and nothing else', () => {
  const path = join(scratchFolder(), 'bunco.py');
  const play = () => homeroom(['bunco', '--auto', '--save', path]);
  writeFileSync(path, 'print("mine")');
  expect(play()).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('is not a saved game') });
  expect(readFileSync(path, 'utf8')).toBe('print("mine")');
  writeFileSync(path, '');
  expect([play().status, play().status]).toEqual([0, 0]);
});

test('--save refuses a name that is too long', () => {
  const result = homeroom(['bunco', '--auto', '--save', join(scratchFolder(), 'x'.repeat(300))]);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("Can't write") });
});

test('resume tells the game so far, goes on with it, and keeps its file up to date', () => {
  const path = join(scratchFolder(), 'drive.homeroom');
  homeroom(['football', '--outcomes', '15,15', '--save', path], 'p\n');
  const whole = homeroom(['football', '--outcomes', '15,15', '--json'], 'p\np\n').json.filter(
    ({ type }) => type !== 'note',
  );
  expect(homeroom(['resume', path, '--json'], 'p\n').json.filter(({ type }) => type !== 'note')).toEqual(whole);
  expect(JSON.parse(readFileSync(path, 'utf8')).answers).toEqual(['pass', 'pass']);
});

test.each(['utf8', 'utf16le'])('a line of over a megabyte in %s is refused', (encoding) => {
  const result = homeroom('bunco', Buffer.from('x'.repeat(3e6), encoding));
  expect(result).toMatchObject({ status: 1, stderr: 'A line of input is over 1 MB, too long to be an answer.\n' });
});

test.runIf(existsSync('/dev/full'))('a full disk under the output is told in words', () => {
  const { stderr } = spawnSync(process.execPath, [COMMAND, 'bunco', '--auto'], {
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
    encoding: 'utf8',
  });
  expect(stderr).toBe("Can't write the output: the disk is full.\n");
});

test.skipIf(process.platform === 'win32')('Ctrl+C ends a game that is flooded with wrong answers', async () => {
  const game = startHomeroom('bunco');
  game.stdin.on('error', () => undefined).write('y\n'.repeat(5e6));
  await once(game.stdout, 'data');
  game.kill('SIGINT');
  expect(await once(game, 'exit')).toEqual([130, null]);
});
