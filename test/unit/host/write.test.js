/** Keeping a program, and its real files. Running it needs the built app, and is in the end-to-end tests. */
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { writeUserFile } from '../../../main/node/files';
import { itemAt } from '../../../main/node/programs/disk-items';
import { zipOf } from '../../support/classes';
import { startHost } from '../../support/host';
import { scratchFolder } from '../../support/scratch';

/** Its Python never starts, so a check that begins stays under way. */
async function startWriting(folder) {
  const arcade = await startHost(folder);
  const { platform, request, host } = arcade;
  const workshop = async () => ({ pythonImage: () => new Promise(() => undefined) });
  Object.assign(platform.programs, { open: itemAt, workshop });
  platform.disk = { choosePlace: vi.fn(), write: writeUserFile, watch: () => () => undefined };
  await request('write');
  return {
    platform,
    request,
    host,
    folder: arcade.folder,
    get write() {
      return host.snapshot.write;
    },
    notice: () => host.snapshot.notice?.text,
    type: (text) => request('typeProgram', { ...host.snapshot.write.editor, text }),
    save: (asksWhere = false) => request('saveProgram', { asksWhere }),
    open(...paths) {
      platform.programs.choosePaths = async () => paths;
      return request('openProgram', 'program');
    },
  };
}

function fileWith(contents, name = 'game.py') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, contents);
  return path;
}

describe('a program', () => {
  test('starts empty, and outlasts a quit', async () => {
    const first = await startWriting();
    expect(first.write.editor.text).toBe('');
    await first.type('print(1)');
    expect(first.host.wouldLoseWork).toBe(false);
    await first.host.close();
    expect((await startWriting(first.folder)).write.editor.text).toBe('print(1)');
  });

  test('is neither stored nor shown while Keep my games is off', async () => {
    const first = await startWriting();
    await first.type('earlier');
    await first.host.close();
    await first.request('changeSettings', { keepGames: false });
    const second = await startWriting(first.folder);
    expect(second.write.editor.text).toBe('');
    await second.type('secret');
    expect(second.host.wouldLoseWork).toBe(true);
    await second.host.close();
    expect(readFileSync(join(first.folder, 'work-in-progress.json'), 'utf8')).not.toContain('secret');
  });

  test('goes with everything that is stored, but not with the games alone', async () => {
    const arcade = await startWriting();
    await arcade.type('mine');
    await arcade.request('deleteAllGames');
    expect(arcade.write.editor.text).toBe('mine');
    await arcade.request('deleteEverything');
    await arcade.request('write');
    expect(arcade.write.editor.text).toBe('');
    expect(existsSync(join(arcade.folder, 'work-in-progress.json'))).toBe(false);
  });

  test('is still stored at its largest, in any script, and refused past that', async () => {
    const first = await startWriting();
    await first.open(fileWith(`#${'界'.repeat(34_000)}`));
    await first.type(`#${'世'.repeat(34_000)}`);
    await first.type('世'.repeat(35_000));
    expect(first.notice()).toBe('A program can have at most 100 KB of code here.');
    await first.host.close();
    expect((await startWriting(first.folder)).write.editor.text).toBe(`#${'世'.repeat(34_000)}`);
  });

  test('takes up what another copy of the app typed, so as not to write over it', async () => {
    const first = await startWriting();
    await first.type('old');
    await first.host.work.save();
    const second = await startWriting(first.folder);
    await second.type('new');
    await second.host.close();
    const stale = first.write.editor;
    await first.request('refresh');
    await first.request('typeProgram', { ...stale, text: 'old!' });
    expect(first.write.editor.text).toBe('new');
  });
});

test('a rule that is left out in Check is left out here', async () => {
  const arcade = await startWriting();
  const names = () => arcade.write.rules.map(({ rule }) => rule);
  expect(names()).toContain('status');
  await arcade.request('skipRule', { rule: 'status', isSkipped: true });
  expect(names()).not.toContain('status');
});

describe('its file', () => {
  test('is written only on Save, with its own line endings', async () => {
    const path = fileWith('\ufeffa = 1\r\nb = 2\r\n');
    const arcade = await startWriting();
    await arcade.open(path);
    expect(arcade.write.editor.text).toBe('a = 1\nb = 2\n');
    await arcade.type('a = 3\n');
    await arcade.request('refresh');
    expect(readFileSync(path, 'utf8')).toContain('a = 1');
    await arcade.save();
    expect(readFileSync(path, 'utf8')).toBe('a = 3\r\n');
    expect(arcade.write.tabs).toEqual([{ name: 'game.py', isUnsaved: false }]);
  });

  test("isn't saved over a change that nobody has seen", async () => {
    const path = fileWith('first');
    const arcade = await startWriting();
    await arcade.open(path);
    await arcade.type('ours');
    writeFileSync(path, 'theirs');
    await arcade.save();
    expect(readFileSync(path, 'utf8')).toBe('theirs');
    expect(arcade.write.conflicts).toEqual(['game.py']);
    await arcade.request('settleFile', { name: 'game.py', keepsOurs: false });
    expect(arcade.write).toMatchObject({ conflicts: [], editor: { text: 'theirs' }, isChecking: true });
  });

  test('leaves its tab unsaved when it is deleted, and comes back on Save', async () => {
    const path = fileWith('mine');
    const arcade = await startWriting();
    await arcade.open(path);
    rmSync(path);
    await arcade.request('refresh');
    expect(arcade.write.tabs).toEqual([{ name: 'game.py', isUnsaved: true }]);
    await arcade.save();
    expect(readFileSync(path, 'utf8')).toBe('mine');
  });

  test.each([
    ['game.ipynb', JSON.stringify({ cells: [{ cell_type: 'code', source: 'print(1)' }] })],
    ['game.zip', zipOf({ 'game.py': 'print(1)\n' })],
  ])('is never %s itself', async (name, contents) => {
    const path = fileWith(contents, name);
    const before = readFileSync(path);
    const arcade = await startWriting();
    await arcade.open(path);
    await arcade.type('print(2)');
    const place = join(scratchFolder(), 'mine.py');
    arcade.platform.disk.choosePlace.mockResolvedValue(place);
    await arcade.save();
    expect(readFileSync(path)).toEqual(before);
    expect(readFileSync(place, 'utf8')).toBe('print(2)');
    expect(arcade.write.tabs).toEqual([{ name: 'mine.py', isUnsaved: false }]);
  });

  test("that can't be written leaves the work unsaved, and says why", async () => {
    const arcade = await startWriting();
    await arcade.type('mine');
    const place = join(scratchFolder(), 'gone', 'game.py');
    arcade.platform.disk.choosePlace.mockResolvedValue(place);
    await arcade.save();
    expect(arcade.notice()).toMatch(/no such file or folder/);
    expect([existsSync(place), arcade.write.tabs[0].isUnsaved]).toEqual([false, true]);
  });
});

describe('opening', () => {
  test('something that is no program changes nothing', async () => {
    const arcade = await startWriting();
    await arcade.type('mine');
    await arcade.open(fileWith('%PDF', 'essay.pdf'));
    expect([arcade.notice(), arcade.write.editor.text]).toEqual(['There is no Python or Java program there.', 'mine']);
  });

  test("a year's project gives tabs only for this assignment", async () => {
    const folder = join(scratchFolder(), 'year');
    mkdirSync(folder);
    for (let week = 0; week < 20; week++) writeFileSync(join(folder, `week${week}.py`), 'print(1)');
    writeFileSync(join(folder, 'overtime.py'), 'import plays\nprint("touchdown, first down, yards")');
    writeFileSync(join(folder, 'plays.py'), '');
    const arcade = await startWriting();
    await arcade.open(folder);
    expect(arcade.write.tabs.map(({ name }) => name)).toEqual(['overtime.py', 'plays.py']);
  });
});
