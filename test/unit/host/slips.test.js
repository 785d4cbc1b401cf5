/** Careless use: nothing that is looked at, reloaded or mistyped costs a turn or a game. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { fileStore } from '../../../main/desktop/file-store';
import { startHost } from '../../support/host';
import { RAP_SHEET } from '../../support/samples';
import { scratchFolder } from '../../support/scratch';
import { playSeason } from '../../support/seasons';

async function wonDrive(folder) {
  const arcade = await startHost(folder);
  await arcade.request('startGame', { game: 'football', rules: { start: 5, 'run-min': 3, 'run-max': 4 } });
  await arcade.type('r', 'r');
  return arcade;
}

async function restarted(arcade, game) {
  await arcade.host.close();
  const next = await startHost(arcade.folder);
  await next.request('launch', { game, rules: [] });
  return next;
}

const openFirst = async (arcade) => arcade.request('openStoredGame', (await arcade.history()).at(-1).name);
const texts = (arcade) => arcade.game.sheet.fields.map(({ text }) => text);

describe('a finished game', () => {
  const filesOf = ({ folder }) =>
    readdirSync(join(folder, 'games')).map((name) => [name, readFileSync(join(folder, 'games', name), 'utf8')]);

  describe.each([
    ['just played', () => undefined],
    ['replayed', (arcade) => arcade.request('control', 'replay').then(() => arcade.request('control', 'skip'))],
    ['opened from History', openFirst],
  ])('that was %s', (_, reach) => {
    test('is only stepped through by undo and redo', async () => {
      const arcade = await wonDrive();
      const files = filesOf(arcade);
      await reach(arcade);
      await arcade.request('control', 'undo');
      await arcade.type('/undo');
      expect(arcade.game).toMatchObject({ move: 0, moves: 2, canUndo: false, canRedo: true, marks: [] });
      await arcade.type('/redo');
      expect(arcade.game.move).toBe(1);
      expect(filesOf(arcade)).toEqual(files);
    });

    test('keeps its file, its row and its record when play goes on from an earlier point', async () => {
      const arcade = await wonDrive();
      const [[file], [row], records] = [
        filesOf(arcade),
        await arcade.history(),
        await arcade.request('historyRecords'),
      ];
      await reach(arcade);
      await arcade.request('control', 'undo');
      await arcade.request('answer', 'run');
      expect(arcade.game).toMatchObject({ phase: 'finished', moves: 2, marks: ['Undo used'] });
      expect(filesOf(arcade)).toContainEqual(file);
      const rows = await arcade.history();
      expect(rows).toHaveLength(2);
      expect(rows).toContainEqual(row);
      expect(rows.find(({ marks }) => marks.includes('Undo used')).date > row.date).toBe(true);
      expect(await arcade.request('historyRecords')).toEqual(records);
    });
  });

  test('starts no new game for a refused answer or a command at an earlier point', async () => {
    const arcade = await wonDrive();
    await arcade.type('/undo', 'kick', '/code');
    expect(arcade.game).toMatchObject({ phase: 'replaying', move: 1, marks: [] });
    expect(arcade.log).toEqual(expect.arrayContaining(['> kick', '> /code']));
    expect(await arcade.history()).toHaveLength(1);
  });

  test('gives way to the game that went on from it, after a quit too', async () => {
    const arcade = await wonDrive();
    await arcade.type('/undo', '/undo', 'r');
    expect((await restarted(arcade, 'football')).game).toMatchObject({ moves: 1, marks: ['Undo used'] });
  });

  test('of Rap Battle can be stepped back to its sheet, where typing starts one new game', async () => {
    const arcade = await startHost();
    await arcade.request('newGame', 'rap');
    await arcade.type(...RAP_SHEET, '5', '6', '7', '8', '9', '10');
    const [row] = await arcade.history();
    await arcade.type(...Array(7).fill('/undo'));
    expect(texts(arcade)).toEqual(RAP_SHEET);
    for (const text of ['G', 'Gr']) await arcade.request('editSheet', { field: 0, text, isDone: false });
    await arcade.request('goOnAir');
    expect(arcade.log).toContain('> Gr');
    expect(await arcade.history()).toEqual([expect.objectContaining({ marks: ['Undo used'] }), row]);
  });

  test('of a season can be stepped through, but not played on from', async () => {
    const arcade = await startHost();
    const { game, season } = playSeason(() => 'pass');
    await arcade.request('startGame', { game: season });
    while (arcade.game.phase !== 'finished') await arcade.type('p');
    await arcade.request('control', 'undo');
    expect(arcade.game).toMatchObject({ move: game.moves.length - 1, takesAnswers: false });
    await arcade.request('answer', 'run');
    expect(await arcade.history()).toMatchObject([{ marks: [] }]);
  });

  test('says how to play again, and /new does', async () => {
    const arcade = await startHost();
    await arcade.request('startGame', { game: 'bunco', outcomes: '234', rules: { rounds: 1 } });
    await arcade.type('stop');
    expect(arcade.game.log.filter(({ tone }) => tone === 'error')).toEqual([]);
    await arcade.type('r', 'all');
    expect(arcade.log.at(-1)).toBe('The game is over. Type /new to play again.');
    await arcade.type('/new');
    expect(arcade.game).toMatchObject({ moves: 0, houseRules: 'rounds=1' });
  });
});

describe('what was on screen comes back', () => {
  test('a fresh game after Play again, with its rules, and with no row in History', async () => {
    const arcade = await wonDrive();
    await arcade.type('/new', 'r', '/new');
    const next = await restarted(arcade, 'football');
    expect(next.game).toMatchObject({ code: arcade.game.code, moves: 0 });
    expect(await next.history()).toHaveLength(2);
    await next.request('playGame', 'football');
    expect(next.game.code).toBe(arcade.game.code);
  });

  test('a finished game', async () => {
    const arcade = await wonDrive();
    expect((await restarted(arcade, 'football')).log).toEqual(arcade.log);
  });

  test('an old game that was being looked at, with the one in progress still there', async () => {
    const arcade = await wonDrive();
    await arcade.type('/new', 'r');
    await openFirst(arcade);
    const next = await restarted(arcade, 'football');
    expect([next.game.code, next.view.resumable]).toEqual([arcade.game.code, ['football']]);
  });

  test('a rap teaching case', async () => {
    const arcade = await startHost();
    await arcade.request('startCase', { game: 'rap', index: 1 });
    await arcade.request('control', 'skip');
    const next = await restarted(arcade, 'rap');
    expect(next.game).toMatchObject({ phase: 'finished', marks: ['Scripted'] });
    expect(next.log).toEqual(arcade.log);
  });

  test('the box being typed in', async () => {
    const arcade = await startHost();
    await arcade.request('newGame', 'rap');
    await arcade.type('Ada');
    await arcade.request('editSheet', { field: 0, text: 'Adal', isDone: false });
    expect(texts(await restarted(arcade, 'rap'))[0]).toBe('Adal');
  });
});

describe('the rap sheet', () => {
  test('keeps its text when Undo takes back an answer', async () => {
    const arcade = await startHost();
    await arcade.request('newGame', 'rap');
    await arcade.type(...RAP_SHEET, '/undo', '/undo');
    expect([texts(arcade), arcade.game.moves]).toEqual([RAP_SHEET, 6]);
    await arcade.type('/redo');
    expect(arcade.game.moves).toBe(7);
  });

  test('has no old line to redo once it is typed in', async () => {
    const arcade = await startHost();
    await arcade.request('newGame', 'rap');
    await arcade.type(...RAP_SHEET, '/undo');
    await arcade.request('editSheet', { field: 7, text: 'A better line', isDone: false });
    expect(arcade.game.canRedo).toBe(false);
  });

  test('opens whole from a file that has an undo history in it, which is not read', async () => {
    const first = await startHost();
    await first.request('newGame', 'rap');
    await first.request('editSheet', { field: 4, text: 'My best line', isDone: true });
    const key = `games/${(await first.history())[0].name}`;
    const { store } = first.platform;
    const draftHistory = { past: [['Old']], future: [['Newer']], later: ['80'] };
    await store.write(key, JSON.stringify({ ...JSON.parse(await store.read(key)), draftHistory }));
    const second = await restarted(first, 'rap');
    expect(texts(second)[4]).toBe('My best line');
    expect(second.game).toMatchObject({ canUndo: false, canRedo: false });
  });

  test.each([4, 5])('a couplet pasted in field %i fills both lines', async (field) => {
    const arcade = await startHost();
    await arcade.request('newGame', 'rap');
    await arcade.request('pasteIntoSheet', { field, lines: ['One', 'Two'] });
    expect(texts(arcade)).toEqual(['', '', '', '', 'One', 'Two', '', '']);
  });

  test.each([4, 5])('a longer verse pasted in field %i leaves the name and age alone', async (field) => {
    const arcade = await startHost();
    await arcade.request('newGame', 'rap');
    await arcade.type('Al', '17');
    await arcade.request('pasteIntoSheet', { field, lines: ['One', 'Two', 'Three', 'Four'] });
    expect(texts(arcade)).toEqual(['Al', '17', '', '', 'One', 'Two Three Four', '', '']);
  });
});

describe('storage', () => {
  test('files join History once, however often they are opened, and a bad one is named', async () => {
    const saved = async (name) => {
      const { folder } = await wonDrive();
      return {
        name,
        read: async () => readFileSync(join(folder, 'games', readdirSync(join(folder, 'games'))[0]), 'utf8'),
      };
    };
    const [arcade, one, other] = [await startHost(), await saved('one'), await saved('other')];
    await arcade.host.open([one]);
    await arcade.host.open([one, { name: 'essay.txt', read: async () => 'Dear' }, other]);
    expect(await arcade.history()).toHaveLength(2);
    expect(arcade.view.notice.text).toBe('2 games opened into History. "essay.txt" is not a Homeroom Arcade game.');
  });

  test.each([
    ['the same way', 'r', 1],
    ['in different ways', 'p', 2],
  ])('one game finished in two copies %s counts as often as it is listed', async (_, call, rows) => {
    const one = await startHost();
    await one.request('startGame', { game: 'football', rules: { start: 2, 'run-min': 3, 'pass-chance': 100 } });
    const other = await restarted(one, 'football');
    await one.type('r');
    await other.type(call);
    expect(await other.history()).toHaveLength(rows);
    expect((await other.request('historyRecords'))[0].figures[0].value).toBe(`${rows} of ${rows}`);
  });

  test('deleted games come back with Undo, the last first', async () => {
    const arcade = await wonDrive();
    await arcade.type('/new', 'r');
    const rows = await arcade.history();
    for (const { name } of rows) await arcade.request('deleteStoredGame', name);
    expect(arcade.view.notice).toMatchObject({ text: '2 games are deleted.', offersUndo: true });
    await arcade.request('undoDelete');
    expect(await arcade.history()).toEqual(rows.slice(1));
    await arcade.request('undoDelete');
    expect([await arcade.history(), arcade.view.notice, arcade.view.resumable]).toEqual([
      rows,
      undefined,
      ['football'],
    ]);
  });

  test("a game with a later release's rule is left, and History says so", async () => {
    const { folder } = await wonDrive();
    const path = join(folder, 'games', readdirSync(join(folder, 'games'))[0]);
    writeFileSync(path, readFileSync(path, 'utf8').replace('"start"', '"wind": 3, "start"'));
    const arcade = await startHost(folder);
    expect(arcade.view.notice.text).toContain('later version');
    expect(await arcade.request('historyPage', { page: 1 })).toMatchObject({ rows: [], tooNew: 1 });
    expect(readFileSync(path, 'utf8')).toContain('wind');
  });

  test.each([
    ['by itself', () => undefined],
    ['at quit', (arcade) => arcade.host.close()],
  ])('a game finished on a full disk is saved %s once there is room', async (_, then) => {
    const folder = scratchFolder();
    const write = vi.fn().mockRejectedValue(new Error('ENOSPC'));
    const arcade = await startHost(folder, { write });
    await arcade.request('startGame', { game: 'bunco', outcomes: '234', rules: { rounds: 1 } });
    await arcade.type('r');
    write.mockImplementation(fileStore(folder).write);
    await then(arcade);
    await vi.waitFor(async () => expect(await arcade.history()).toMatchObject([{ result: '0 points' }]), 60_000);
  });

  test('deleting a game drops its pending write', async () => {
    const folder = scratchFolder();
    const write = vi.fn(fileStore(folder).write);
    const arcade = await startHost(folder, { write });
    await arcade.request('startGame', { game: 'bunco' });
    write.mockRejectedValue(new Error('ENOSPC'));
    await arcade.type('r');
    await arcade.request('deleteStoredGame', (await arcade.history())[0].name);
    write.mockClear().mockImplementation(fileStore(folder).write);
    await arcade.host.close();
    expect(readdirSync(join(folder, 'games'))).toEqual([]);
  });

  test.each(['{ "keepGames": false, }', '{ "keepGames": "false" }', '{ "keepgames": false }', '[]'])(
    'settings of %s keep no game until the user chooses',
    async (text) => {
      const folder = scratchFolder();
      writeFileSync(join(folder, 'settings.json'), text);
      const arcade = await wonDrive(folder);
      expect(await arcade.history()).toEqual([]);
      await arcade.request('changeSettings', { keepGames: true });
      await arcade.type('/new', 'r');
      expect(await arcade.history()).toHaveLength(1);
    },
  );

  test.each([
    [
      'turning Keep my games off',
      (arcade) => arcade.request('changeSettings', { keepGames: false }),
      ['Unfinished, after 0 answers'],
    ],
    ['deleting the game', (arcade) => arcade.request('deleteAllGames'), []],
  ])('%s in another copy stops this one writing', async (_, act, results) => {
    const one = await startHost();
    await one.request('startGame', { game: 'bunco' });
    await act(await startHost(one.folder));
    await one.type('r');
    expect((await one.history()).map(({ result }) => result)).toEqual(results);
  });

  test('History gives each page its own games', async () => {
    const arcade = await wonDrive();
    const [name] = readdirSync(join(arcade.folder, 'games'));
    const text = readFileSync(join(arcade.folder, 'games', name));
    for (let copy = 100; copy < 200; copy++)
      writeFileSync(join(arcade.folder, 'games', `1${copy}-football-X.homeroom`), text);
    const pages = await Promise.all([1, 2].map((page) => arcade.request('historyPage', { page })));
    expect(pages.map(({ rows }) => [rows.length, rows[0].name])).toEqual([
      [100, name],
      [1, '1100-football-X.homeroom'],
    ]);
  });
});

describe('forms', () => {
  test.each([
    [{ rules: { 'run-min': 9 } }, "Shortest run (9) can't be above Longest run (8).", ['run-min', 'run-max']],
    [{ rules: { downs: '' } }, 'Downs must be a whole number from 1 to 6.', ['downs']],
    [{ seed: 'FS-WK8RK5' }, 'That is a game code, not a seed. Choose "Start from a code" for it.', ['seed']],
    [{ outcomes: '3, '.repeat(9000) }, 'A script can hold at most 1000 outcomes.', ['outcomes']],
  ])('refuse %#, in the words of their labels', async (request, text, fields) => {
    const arcade = await startHost();
    expect(await arcade.request('startGame', { game: 'football', ...request })).toEqual({ text, fields });
  });

  test.each([
    ['FX-B8SWPN-C3', 'Football. Passes caught, in %: 3.'],
    ['Game code: FX-B8SWPN-C30', 'Football. Passes caught, in %: 30.'],
    ['Football. Seed WK8RK5. Game code: FS-WK8RK5 Down 1.', "Football. The handout's rules."],
    ['FX-B8S', undefined],
  ])('say what %s stands for, and publish nothing', async (code, meaning) => {
    const arcade = await startHost();
    const before = arcade.snapshots.length;
    expect([await arcade.request('describeCode', code), arcade.snapshots.length]).toEqual([meaning, before]);
  });
});

describe('an answer that Ctrl+Z took back', () => {
  test('can be redone after a new game and a quit, and the game still counts if no draw was undone', async () => {
    const first = await startHost();
    await first.request('newGame', 'rap');
    await first.type(...RAP_SHEET, '5', '6', '7', '8', '9');
    await first.type('/undo', '/undo');
    await first.request('saveFile');
    expect(JSON.parse(first.platform.saveFile.mock.calls[0][1])).not.toHaveProperty('redo');
    await first.request('playAgain');

    const second = await startHost(first.folder);
    await second.request('openStoredGame', (await second.history())[0].name);
    await second.type('/redo', '/redo', '10');
    expect(await second.request('historyRecords')).toHaveLength(1);
  });

  test.each([[['kick']], [5], [['run', 'run']]])('opens whole when its redo is %j', async (redo) => {
    const arcade = await startHost();
    await arcade.request('startGame', { game: 'football', outcomes: '1', rules: { start: 1 } });
    const key = `games/${(await arcade.history())[0].name}`;
    const { store } = arcade.platform;
    await store.write(key, JSON.stringify({ ...JSON.parse(await store.read(key)), redo }));
    await arcade.request('openStoredGame', (await arcade.history())[0].name);
    expect(arcade.game).toMatchObject({ moves: 0, canRedo: false, marks: ['Scripted'] });
  });
});

test('a sheet that New game left behind is easy to find', async () => {
  const arcade = await startHost();
  await arcade.request('newGame', 'rap');
  await arcade.request('editSheet', { field: 4, text: 'My best line', isDone: true });
  await arcade.request('playAgain');
  expect(arcade.view.notice.text).toBe('Your last sheet is in History, where you can go on with it.');
  expect(await arcade.history()).toMatchObject([{ result: 'Unfinished, with text on its sheet' }]);
});

test.each([
  ['an unfinished drive', '6', 'Your last game is in History, where you can go on with it.'],
  ['a finished one', '8,8,8,8', undefined],
])('what New game says of %s', async (_, outcomes, notice) => {
  const arcade = await startHost();
  await arcade.request('startGame', { game: 'football', outcomes });
  await arcade.type(...outcomes.split(',').map(() => 'r'));
  await arcade.request('playAgain');
  expect(arcade.view.notice?.text).toBe(notice);
});
