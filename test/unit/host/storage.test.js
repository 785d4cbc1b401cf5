import { cpSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import papaparse from 'papaparse';
import { describe, expect, test, vi } from 'vitest';
import { fileStore } from '../../../main/desktop/file-store';
import { readUserFile } from '../../../main/node/files';
import { fixturePath } from '../../support/folders';
import { startHost } from '../../support/host';
import { RAP_SCORES, RAP_SHEET } from '../../support/samples';
import { scratchFolder } from '../../support/scratch';

const filesIn = (folder, name) => readdirSync(join(folder, name)).map((file) => join(folder, name, file));
const resume = (arcade, game) => arcade.request('launch', { game, rules: [] });

async function finishBunco(arcade, request = {}) {
  await arcade.request('startGame', { game: 'bunco', ...request });
  await arcade.type('all');
  await arcade.request('control', 'skip');
  return arcade.game.scene.total;
}

async function hostInMidDrive() {
  const arcade = await startHost();
  await arcade.request('newGame', 'football');
  await arcade.type('r');
  return arcade;
}

describe('Resume', () => {
  test('is still offered after a look at an old game', async () => {
    const arcade = await startHost();
    await finishBunco(arcade);
    const [{ name }] = await arcade.history();
    await arcade.request('newGame', 'bunco');
    await arcade.type('r');
    await arcade.request('openStoredGame', name);
    expect([arcade.game.phase, arcade.view.resumable]).toEqual(['finished', ['bunco']]);
    await arcade.request('visitGame', 'bunco');
    expect(arcade.game.moves).toBe(1);
  });

  test('is offered for a code or a half-filled sheet before the first answer, but not for a glance', async () => {
    const arcade = await startHost();
    await arcade.request('newGame', 'bunco');
    await arcade.request('startGame', { game: 'FS-WK8RK5' });
    await arcade.request('newGame', 'rap');
    await arcade.request('editSheet', { field: 5, text: 'A line', isDone: false });
    expect(arcade.view.resumable).toEqual(['football', 'rap']);
  });
});

describe('after a restart', () => {
  test('an unfinished game is offered, and found where it was, log and all', async () => {
    const first = await startHost();
    await first.request('newGame', 'bunco');
    await first.type('r', 'r');
    const second = await startHost(first.folder);
    expect(second.view.resumable).toEqual(['bunco']);
    await resume(second, 'Bunco');
    expect(second.log).toEqual(first.log);
  });

  test('a seed starts anew, and the old game stays in History', async () => {
    const first = await startHost();
    await first.request('newGame', 'bunco');
    await first.type('r');
    const second = await startHost(first.folder);
    await second.request('launch', { game: 'bunco', seed: 'x', rules: [] });
    expect(second.game.moves).toBe(0);
    expect(await second.history()).toHaveLength(2);
  });

  test('the format 1 data folder opens, whole', async () => {
    const folder = scratchFolder();
    cpSync(fixturePath('data'), folder, { recursive: true });
    const arcade = await startHost(folder, { speed: false });
    expect(arcade.view).toMatchObject({ resumable: ['football', 'rap'], notice: undefined });
    expect(arcade.view.settings).toMatchObject({ theme: 'dark', textSize: 'large', speed: 'none' });
    expect((await arcade.history()).map(({ title, result }) => `${title}: ${result}`)).toMatchInlineSnapshot(`
      [
        "Rap Battle: Unfinished, after 1 answer",
        "Football: Unfinished, after 1 answer",
        "Football: Won",
        "Bunco: 10 points",
      ]
    `);
    await resume(arcade, 'rap');
    expect(arcade.game.sheet.fields.map(({ text }) => text)).toEqual(['Zoë', '', '', '', '', '', 'Half a line', '']);
  });
});

test('an answer is not shown, nor the next one taken, until it is saved', async () => {
  const folder = scratchFolder();
  const write = vi.fn(fileStore(folder).write);
  const arcade = await startHost(folder, { write });
  await arcade.request('startGame', { game: 'bunco' });
  let finishWrite;
  write.mockImplementationOnce(() => new Promise((resolve) => (finishWrite = resolve)));
  const rolls = Promise.all([arcade.type('r'), arcade.type('r')]);
  await vi.waitFor(() => expect(finishWrite).toBeDefined());
  await arcade.request('cancelSimulation');
  expect(arcade.game.moves).toBe(0);
  finishWrite();
  await rolls;
  expect(arcade.game.moves).toBe(2);
});

describe('History', () => {
  test('keeps records apart for house rules, and leaves out scripted, undone and unfinished games', async () => {
    const arcade = await startHost();
    const scores = [await finishBunco(arcade, { seed: 'a' }), await finishBunco(arcade, { seed: 'b' })];
    const quick = await finishBunco(arcade, { rules: { rounds: 1 } });
    await finishBunco(arcade, { outcomes: '111,111,111' });
    await arcade.request('startGame', { game: 'bunco' });
    await arcade.type('r', '/undo', '/redo', 'all');
    await arcade.request('control', 'skip');
    await arcade.request('startGame', { game: 'bunco' });

    const records = await arcade.request('historyRecords');
    expect(
      records.map(({ houseRules, figures }) => [houseRules, ...figures.map(({ value }) => Number(value))]),
    ).toEqual([
      ['', 2, Math.max(...scores), (scores[0] + scores[1]) / 2],
      ['rounds=1', 1, quick, quick],
    ]);
    expect((await arcade.history()).flatMap(({ marks }) => marks).sort()).toEqual(['Scripted', 'Undo used']);
  });

  test('opens and deletes one game, or deletes them all', async () => {
    const arcade = await startHost();
    const score = await finishBunco(arcade);
    const [{ name }] = await arcade.history();
    await arcade.request('startGame', { game: 'football' });
    await arcade.request('openStoredGame', name);
    expect(arcade.game.scene.total).toBe(score);
    await arcade.request('deleteStoredGame', name);
    expect(await arcade.history()).toMatchObject([{ title: 'Football' }]);
    await arcade.request('deleteAllGames');
    expect(filesIn(arcade.folder, 'games')).toEqual([]);
  });

  test('stores nothing once told to keep nothing', async () => {
    const arcade = await startHost();
    await arcade.request('changeSettings', { keepGames: false });
    await finishBunco(arcade);
    expect(readdirSync(arcade.folder)).toEqual(['settings.json']);
  });

  test.each(['=1+1', '+1', '-1', '@SUM(A1)'])('exports a CSV in which the name %s stays text', async (name) => {
    const arcade = await startHost();
    await arcade.request('newGame', 'rap');
    await arcade.type(name, '15', 'Zoë, "Z"', ...RAP_SHEET.slice(3), ...RAP_SCORES);
    await arcade.request('exportHistory');
    const [fileName, csv] = arcade.platform.saveFile.mock.lastCall;
    expect([fileName, csv[0], csv.slice(-2)]).toEqual(['homeroom-history.csv', '\ufeff', '\r\n']);
    expect(papaparse.parse(csv, { header: true }).data[0].Result).toBe(`'${name} beat Zoë, "Z", 80 to 76.67`);
  });
});

describe('a file from outside', () => {
  test('opens as it was saved', async () => {
    const [one, other] = [await startHost(), await startHost()];
    await finishBunco(one);
    await one.request('saveFile');
    other.platform.chooseFiles.mockResolvedValue([
      { name: 'mine', read: async () => one.platform.saveFile.mock.lastCall[1] },
    ]);
    await other.request('openFile');
    expect(other.log).toEqual(one.log);
  });

  test.each([
    ['cut short', (path) => writeFileSync(path, '{"format":'), '"bad.homeroom" is cut short or damaged.'],
    [
      'over 1 MB',
      (path) => truncateSync(path, 2 ** 20 + 1),
      '"bad.homeroom" is over 1 MB, too big to be a saved game or a list.',
    ],
  ])('that is %s leaves the open game and the file as they were', async (_fault, spoil, sentence) => {
    const arcade = await startHost();
    const path = join(scratchFolder(), 'bad.homeroom');
    writeFileSync(path, '');
    spoil(path);
    const contents = readFileSync(path);
    await arcade.request('newGame', 'football');
    await arcade.type('r');
    const before = arcade.game;
    await arcade.host.open([{ name: 'bad.homeroom', read: () => readUserFile(path) }]);
    expect(arcade.view).toMatchObject({ play: before, notice: { text: sentence } });
    expect(readFileSync(path).equals(contents)).toBe(true);
  });
});

describe('faults', () => {
  test('damaged files are set aside, never deleted, and the rest loads', async () => {
    const first = await startHost();
    await first.request('startGame', { game: 'football' });
    await first.request('newGame', 'bunco');
    await first.type('r');
    const football = filesIn(first.folder, 'games').find((path) => path.includes('-football-'));
    writeFileSync(football, '{"format": "homer');
    writeFileSync(join(first.folder, 'settings.json'), '');

    const second = await startHost(first.folder, { speed: false });
    expect(second.view).toMatchObject({ resumable: ['bunco'], notice: { text: expect.stringContaining('set aside') } });
    await second.request('deleteAllGames');
    const setAside = filesIn(first.folder, 'damaged').map((path) => readFileSync(path, 'utf8'));
    expect(setAside.sort()).toEqual(['', '{"format": "homer']);
  });

  test("a newer version's game is left where it is", async () => {
    const first = await startHost();
    await first.request('startGame', { game: 'bunco' });
    const [path] = filesIn(first.folder, 'games');
    const newer = readFileSync(path, 'utf8').replace('"version": 1', '"version": 2');
    writeFileSync(path, newer);
    const second = await startHost(first.folder);
    await resume(second, 'bunco');
    await second.type('r');
    expect(await second.history()).toHaveLength(1);
    expect(readFileSync(path, 'utf8')).toBe(newer);
  });

  test.each(['ENOSPC', 'EROFS', 'EACCES'])(
    'with %s play goes on under a notice, and every game is saved once the disk is back',
    async (code) => {
      const folder = scratchFolder();
      const write = vi.fn().mockRejectedValue(Object.assign(new Error(code), { code }));
      const arcade = await startHost(folder, { write });
      await arcade.request('newGame', 'bunco');
      await arcade.type('r', 'r');
      expect([arcade.view.isSavingBroken, arcade.game.moves]).toEqual([true, 2]);
      write.mockImplementation(fileStore(folder).write);
      await arcade.request('changeSettings', { theme: 'dark' });
      await vi.waitFor(() => expect(arcade.view.isSavingBroken).toBe(false), 60_000);
      expect(await arcade.history()).toMatchObject([{ result: 'Unfinished, after 2 answers' }]);
    },
  );

  test('a locked settings file does not keep games from being saved', async () => {
    const folder = scratchFolder();
    const write = (key, text) =>
      key === 'settings.json' ? Promise.reject(new Error('EPERM')) : fileStore(folder).write(key, text);
    const arcade = await startHost(folder, { write });
    await arcade.request('newGame', 'bunco');
    await arcade.type('r');
    await vi.waitFor(async () => expect(await arcade.history()).toHaveLength(1), 60_000);
  });

  test('once the disk has failed, an answer does not wait for it to fail again', async () => {
    const write = vi.fn(() => new Promise(() => undefined)).mockRejectedValueOnce(new Error('EACCES'));
    const arcade = await startHost(scratchFolder(), { write });
    await arcade.request('newGame', 'bunco');
    await arcade.type('r', 'r');
    expect(arcade.game.moves).toBe(2);
  });

  test('one wrong setting costs no other, and the notice outlasts the launch', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'settings.json'), '{"keepGames": false, "theme": "Dark"}');
    const first = await startHost(folder, { speed: false });
    await resume(first, 'bunco');
    expect(first.view.notice.text).toContain('The settings file was damaged');
    expect((await startHost(folder)).view.settings).toMatchObject({ keepGames: false, theme: 'system' });
  });

  test("two copies keep each other's settings, and the game played last is the one to resume", async () => {
    const one = await startHost();
    const other = await startHost(one.folder);
    await one.request('newGame', 'bunco');
    await one.type('r');
    await finishBunco(other);
    await one.type('r');
    expect((await startHost(one.folder)).view.resumable).toEqual(['bunco']);
    await one.request('changeSettings', { keepGames: false });
    await other.request('changeSettings', { theme: 'dark' });
    expect((await startHost(one.folder)).view.settings).toMatchObject({ keepGames: false, theme: 'dark' });
  });

  test("two copies on one folder lose none of each other's games, even the one that both resumed", async () => {
    const one = await hostInMidDrive();
    const other = await startHost(one.folder);
    await resume(other, 'football');
    await Promise.all([one.type('r'), other.type('p')]);
    await Promise.all([finishBunco(one), finishBunco(other)]);

    const stored = filesIn(one.folder, 'games').map((path) => JSON.parse(readFileSync(path, 'utf8')));
    const drives = stored.filter(({ game }) => game === 'football').map(({ answers }) => answers.join());
    expect(drives.sort()).toEqual(['run,pass', 'run,run']);
    expect(stored).toHaveLength(4);
  });

  test('an answer that lands just as another copy takes the game over is kept too', async () => {
    const one = await hostInMidDrive();
    const move = async (...keys) => {
      await one.type('r');
      await fileStore(one.folder).move(...keys);
    };
    const other = await startHost(one.folder, { move });
    await resume(other, 'football');
    await other.type('p');
    const drives = filesIn(one.folder, 'games').map((path) => JSON.parse(readFileSync(path, 'utf8')).answers.join());
    expect(drives.sort()).toEqual(['run,pass', 'run,run']);
  });

  test('a resumed game stays one game in History', async () => {
    const first = await hostInMidDrive();
    const second = await startHost(first.folder);
    await resume(second, 'football');
    await second.type('r');
    expect(await second.history()).toMatchObject([{ result: 'Unfinished, after 2 answers' }]);
  });
});
