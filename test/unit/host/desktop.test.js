import fs, { readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findDataFolder } from '../../../main/desktop/data-folder';
import { logError } from '../../../main/desktop/error-log';
import { readLaunchOptions } from '../../../main/desktop/launch-options';
import { scratchFolder } from '../../support/scratch';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

test('a redirected profile folder that throws is passed over', () => {
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, scratchFolder());
  const redirected = () => {
    throw new Error('Failed to get path');
  };
  expect(findDataFolder(undefined, redirected)).toBe(join(homedir(), '.homeroom-arcade'));
});

test('a profile folder behind a link to nowhere is passed over', () => {
  const [folder, home] = [scratchFolder(), scratchFolder()];
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home);
  fs.symlinkSync(join(folder, 'gone'), join(folder, 'config'), 'junction');
  expect(findDataFolder(undefined, () => join(folder, 'config', 'app'))).toBe(join(home, '.homeroom-arcade'));
});

test('the error log stays small, however many errors there are', () => {
  const folder = scratchFolder();
  for (let error = 0; error < 500; error++) logError(folder, new Error('x'.repeat(10_000)));
  expect(readdirSync(folder).sort()).toEqual(['errors.log', 'errors.old.log']);
  for (const name of readdirSync(folder)) expect(statSync(join(folder, name)).size).toBeLessThan(105_000);
});

test('a rename that a virus scanner blocks is tried again', async () => {
  const blocked = (_from, _to, done) => done(Object.assign(new Error('EPERM'), { code: 'EPERM' }));
  const rename = vi.spyOn(fs, 'rename').mockImplementationOnce(blocked).mockImplementationOnce(blocked);
  // The library takes hold of fs.rename as it loads, so it has to load after the spy.
  const { fileStore } = await import('../../../main/desktop/file-store');
  const store = fileStore(scratchFolder());
  await store.write('games/one', 'text');
  expect([await store.read('games/one'), rename.mock.calls.length]).toEqual(['text', 3]);
});

test("launch flags are read among Chromium's own, with or without an equals sign", () => {
  const args = ['--no-sandbox', '--game', 'football', '--outcomes', '-3,0', '--rule=start=5', '--rule', 'downs=2'];
  expect(readLaunchOptions(args)).toEqual({ game: 'football', outcomes: '-3,0', rules: ['start=5', 'downs=2'] });
  expect(readLaunchOptions(['--data-dir', 'here', 'my game.homeroom'])).toMatchObject({ file: 'my game.homeroom' });
});
